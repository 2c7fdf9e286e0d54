version: 1
doc: The word lists and tests that a language with a verb bracket may fill, beside those of `rules/analysis/lexicons`.
public: yes

patterns:
  not-nominative: {doc: A phrase whose form rules out that it is a subject., is: never}
  transitive-verb: {doc: A verb that always has an object., is: never}
  joined-particle: {doc: A verb that is written as one word with its separable particle., is: never}
  marked-infinitive: {doc: An infinitive that has its particle., is: never}

lexicons:
  prepositional-verbs:
    doc: A verb or an adjective with the preposition that it selects, as "depend on".
    words: []
  locating-verbs:
    doc: Verbs that need a place or a goal, as "stay", "lie", "go".
    words: []
  linking-verbs:
    doc: Verbs that take a predicated word as "be" does, as "become", "stay".
    words: []
  placing-verbs:
    doc: Verbs that say in a last phrase what becomes of their object, as "bring", "put".
    words: []
  idiom-nouns:
    doc: Nouns that often make an idiom with a preposition and a verb, as "(keep in) mind".
    words: []
  two-object-verbs:
    doc: Verbs that take two objects of one form, as "teach", "cost".
    words: []
  perfect-auxiliaries:
    doc: The auxiliary that makes the perfect of a verb with an object, as "have".
    words: []
  state-auxiliaries:
    doc: The auxiliary that says with a participle that something is in a state, as "be".
    words: []
  volition-auxiliaries:
    doc: Auxiliaries that say what is wanted, as German "wollen".
    words: []
  result-prepositions:
    doc: Prepositions that give a role or a result, as "as", "into".
    words: []
  temporal-prepositions:
    doc: Prepositions that say when, whatever their noun is, as "during", "since".
    words: []
  purpose-prepositions:
    doc: Prepositions that say in a name what a body is for, as "for".
    words: []
  polarity-items:
    doc: Adverbs that make one phrase with a negation, as "yet", "at all".
    words: []
  amount-words:
    doc: Adverbs that can stand for an object, as "much", "enough".
    words: []
  spending-verbs:
    doc: Verbs whose object is a length of time, as "spend", "take".
    words: []
  focus-particles:
    doc: Adverbs that belong to the phrase after them, as "only", "even".
    words: []
  time-particles:
    doc: Those that belong only to a time after them, as "already".
    words: []
  phrase-connectives:
    doc: Connectives that may stand inside a phrase, as "also", "however".
    words: []
  litotes-adverbs:
    doc: Adverbs whose negation leaves the clause true, as "(not) least", "(not) seldom".
    words: []
  pronominal-adverbs:
    doc: Adverbs that stand for a preposition and a pronoun, as "thereof".
    words: []
  linking-pronominal-adverbs:
    doc: Those of them that point back where they open a clause, as "thereby".
    words: []
  resumptive-adverbs:
    doc: Adverbs that take up a condition, as "then".
    words: []
  conditional-nouns:
    doc: Nouns that set a condition, as "(in the) event (of)".
    words: []
  year-parts:
    doc: Nouns that a year may follow, as "summer", "end".
    words: []
  circumstance-markers:
    doc: Conjunctions whose clause says why, when, how or to what end, as "because", "after".
    words: []
  concessive-markers:
    doc: Conjunctions whose clause stands by itself, as "although", "whereas".
    words: []
  comparison-markers:
    doc: Words before a noun that give a role or a comparison, as "as", "like", "than".
    words: []
  role-markers:
    doc: Those of them that give a role.
    words: []
  standard-markers:
    doc: Those of them that follow a comparative.
    words: []
  comparative-words:
    doc: Comparatives that a parser may not mark, as "more", "other".
    words: []
  false-comparatives:
    doc: Comparatives that compare nothing, as "later".
    words: []
