version: 1
doc: The lists that a Romance language fills, beside those of `rules/analysis/lexicons`, and the tests on them.
tested-with: es/facts
public: yes

lexicons:
  linking-words: {doc: "End a longer preposition or conjunction: de, que.", words: []}
  connector-adverbs: {doc: "Govern a phrase or a clause through a linking word: después, cerca, avant.", words: []}
  connector-nouns: {doc: "Give a conjunction its meaning: (en) caso (de), (à) moins (que).", words: []}
  conjunction-adverbs: {doc: "Make a conjunction with the word for \"that\": ya (que), alors (que).", words: []}
  idiom-nouns: {doc: "End an adverb of several words: (al) parecer, (sans) doute.", words: []}
  idiom-openers: {doc: "Begin such an adverb: al, tal, sans.", words: []}
  turn-nouns: {doc: "With a possessive, say \"in turn\": (a su) vez, (à son) tour.", words: []}
  share-nouns: {doc: "Say how far a clause holds: (en su) mayoría, (en grande) partie.", words: []}
  opening-nouns: {doc: "Make an opening phrase that only connects: (por su) parte, (de son) côté.", words: []}
  conceding-words: {doc: "Turn \"if\" into \"even if\": même (si), (si) bien.", words: []}
  approximating-words: {doc: "Bound a number, with \"de\": más, cerca, moins.", words: []}
  object-prepositions: {doc: "May stand before a direct object: the personal a, the partitive de.", words: []}
  dative-prepositions: {doc: "Mark an indirect object: a, à.", words: []}
  viewpoint-prepositions: {doc: "Before a person, say whose opinion follows: para, pour.", words: []}
  agent-prepositions: {doc: "Mark the agent of a passive: por, par.", words: []}
  starting-prepositions: {doc: "Mark the start of a range: de, desde.", words: []}
  ending-prepositions: {doc: "Mark its end: a, hasta.", words: []}
  contracted-prepositions: {doc: "A preposition and article in one word, and the preposition: del, au.", words: {}}
  contracted-articles: {doc: "The same words, and their article.", words: {}}
  partitive-articles: {doc: "Those of them that may be mere articles: du, des.", words: []}
  contractions: {doc: "An article, and what it makes with \"de\".", words: {}}
  possessive-relatives: {doc: "Say \"whose\" or \"of which\": cuyo, dont.", words: []}
  passive-auxiliaries: {doc: "Make a passive with a participle: ser, être.", words: []}
  restructuring-verbs: {doc: "Have no object of their own before an infinitive: tener (que), vouloir.", words: []}
  obligation-verbs: {doc: "Say \"must\" with \"que\" or \"de\" and an infinitive: tener, haber.", words: []}
  softened-verbs: {doc: "Wish politely in the conditional: gustar, vouloir.", words: []}
  causative-verbs: {doc: "Make one verb with the infinitive after them: faire, laisser.", words: []}
  transitive-verbs: {doc: "Common verbs that hardly stand without an object: comprar, construire.", words: []}
  objectless-verbs: {doc: "Common verbs that never have one: nacer, aller.", words: []}
  comparing-words: {doc: "May be followed by \"que\" and a noun: más, mismo, tel.", words: []}
  prepositional-adjectives: {doc: "Take a phrase of their own: similar (a), proche (de).", words: []}
  described-nouns: {doc: "Beside titles and kin, those that say what the name after them is: río, film.", words: []}
  eras: {doc: "End a date: (avant) J.-C., (a.) C.", words: []}
  verb-homographs: {doc: "Finite verbs that taggers take for nouns or adjectives: compte, reste.", words: []}
  ago-verbs: {doc: "Say \"ago\" before a period: hace, há.", words: []}
  vague-periods: {doc: "Stand for such a period: poco, muito.", words: []}
  infinitive-articles: {doc: "Make a conjunction of time with \"a\" before an infinitive: (a) el, (a) o.", words: []}
  addressee-pronouns: {doc: "May be the subject of a command: usted, você.", words: []}
  imperative-forms: {doc: "Common commands that are spelt or tagged like statements: abre, apri.", words: []}
  neuter-articles: {doc: "Make a relative pronoun stand for a clause: lo (que), o (que).", words: []}
  agreeing-relatives: {doc: "Stand for a noun even after such an article: (o) qual.", words: []}
  result-adverbs: {doc: "Announce a clause of result: tan (… que), tellement.", words: []}
  ranking-markers: {doc: "Tie an infinitive to a superlative: (el primero) en, (le premier) à.", words: []}
  member-pronouns: {doc: "Introduce some members of a plural: (entre) ellos, dont.", words: []}
  such-adjectives: {doc: "Introduce examples, with a conjunction: tales (como), tels (que).", words: []}
  later-adverbs: {doc: "Show a conditional to be the future of a past: después, (plus) tard.", words: []}
  having-verbs: {doc: "Take a role and what fills it: tener (por capital), avoir (pour but).", words: []}
  incomplete-objects:
    doc: "Need a further phrase after a light verb: (dar su) nombre, (prendre sa) source."
    words: []
  linking-verbs: {doc: "Predicate a participle as a copula does: quedar, (se) trouver.", words: []}
  distance-adverbs: {doc: "Say how long before or after, or how near: poco, juste.", words: []}
  rarity-adjectives: {doc: "Say \"few\" before a noun: raras, contadas (ocasiones).", words: []}
  given-participles: {doc: "Say \"some\" after a time: (un momento) dado, donné.", words: []}
  day-adverbs: {doc: "Name a day by its distance from now: ayer, demain.", words: []}
  starting-verbs: {doc: "Make a preposition of \"a\" and a source: (a) partir (de).", words: []}

patterns:
  linking-word: {doc: A word of `linking-words`., word: {in: linking-words}}
  capitalised: {doc: A word that begins with a capital., form: {regex: "\\p{Lu}.*"}}
  participle-ending: {doc: A word that is spelt like a past participle., is: never}
  finite-ending: {doc: A word whose ending only a finite verb has., is: never}
  conditional-ending: {doc: A word that is spelt like a conditional., is: never}
  infinitival:
    doc: The head of an infinitive clause, which may be the word after "ser" or "haber".
    any: [{VerbForm: Inf}, {has: {via: aux|cop, VerbForm: Inf}}]
    not: finite
  finite:
    doc: The head of a clause that has a tense.
    any: [{VerbForm: Fin}, {has: {via: aux|cop, VerbForm: Fin}}]
  plural-clause:
    doc: A clause whose finite verb is in the plural.
    any: [{VerbForm: Fin, Number: Plur}, {has: {via: aux|cop, VerbForm: Fin, Number: Plur}}]
  singular-clause:
    doc: A clause whose finite verb is in the singular.
    is: finite
    not: plural-clause
  singular-noun:
    doc: A noun that cannot take a plural verb, as "la mayoría" or "Ada y Bo" can.
    upos: NOUN
    Number: Sing
    word: {not: {in: quantity-nouns}}
    lacks: [conj|nummod, {via: det, Number: Plur}]
  plural-noun:
    doc: A noun that its determiner, if it has one, shows to be plural too.
    upos: NOUN
    Number: Plur
    lacks: {via: det, Number: Sing}
