version: 1
doc: >
  The word lists that a language may fill. Each rule is written to be cautious while its list is empty:
  an unknown verb does not vouch for its complement, and an unknown conjunction does not split a phrase.
public: yes

lexicons:
  # Words that rules add
  added-words:
    doc: The words that the sentence does not supply, by the keys `is`, `has`, `in` and `of`.
    words: {is: "=", has: "→"}
  added-lemmas:
    doc: The lemmas of the added `is` and `has`.
    words: {is: be, has: have}
  plural-verb-forms:
    doc: The plural of each added verb, as a map from "is" to "are".
    words: {}

  # Pronouns
  clitics:
    doc: Pronouns that lean on their verb and are part of the relation.
    words: []
  dummy-subjects:
    doc: Pronouns that may be a subject and stand for nothing, as "it", "there".
    words: []
  relative-pronouns:
    doc: Relative pronouns, for parsers that give them no `PronType=Rel`.
    words: []
  personal-relatives:
    doc: Those of them that stand only for people, as "who".
    words: []
  relative-adverbs:
    doc: Adverbs that open a relative clause, as "where", "when".
    words: []
  locating-adverbs:
    doc: Those of them that stand for a place or a time.
    words: []
  place-adverbs:
    doc: Those of them that mean "in which", as "where".
    words: []
  reciprocal-words:
    doc: Words for "each other".
    words: []
  reflexive-pronouns:
    doc: Reflexive pronouns that may also mean "each other", as "sich", "se".
    words: []

  # Negation and quantity
  negators:
    doc: Adverbs that negate a clause, as "not", "never".
    words: []
  negative-words:
    doc: Negative determiners and pronouns, as "no", "nobody".
    words: []
  downward-words:
    doc: Words that come near to a negation, as "few", "rarely", "hardly".
    words: []
  restrictors:
    doc: Words for "only".
    words: []
  universal-words:
    doc: Words that speak of a whole set, or most of it, as "all", "every", "any", "most".
    words: []
  selecting-adjectives:
    doc: Adjectives that pick one out of a set, as "first", "last", "only", "same".
    words: []
  privative-words:
    doc: Adjectives with which a noun no longer holds, as "former", "fake", "alleged".
    words: []
  quantity-nouns:
    doc: Nouns that only say how much, as "lot", "dozen", "majority".
    words: []
  definite-words:
    doc: Definite determiners, for parsers that leave out their features, as "the", "this", "my".
    words: []

  # Modality and stance
  possibility-words:
    doc: Words that make a clause possible, as "may", "perhaps".
    words: []
  necessity-words:
    doc: Words that make it necessary, as "must".
    words: []
  hearsay-words:
    doc: Adverbs that make it somebody's claim, as "allegedly".
    words: []
  hearsay-prepositions:
    doc: Prepositions that say whose claim it is, as "according (to)".
    words: []
  opinion-nouns:
    doc: Nouns that do so, as "(in her) opinion".
    words: []
  fiction-nouns:
    doc: Nouns that place a clause in a fiction, as "(in the) novel".
    words: []
  request-words:
    doc: Words that make a clause a request, as "please".
    words: []
  hedges:
    doc: Adverbs without which the clause would claim more, as "almost", "partly", "formerly".
    words: []
  connectives:
    doc: Adverbs that only tie a clause to its neighbours, as "however", "also".
    words: []
  degree-words:
    doc: Those of them that may also grade an adjective, as "so", "too".
    words: []
  sufficiency-words:
    doc: Words of degree that the clause after them completes, as "enough", "too".
    words: []

  # Verbs, adjectives and nouns that govern a clause
  factive-words:
    doc: Governors whose clause is true, as "know", "regret", "manage".
    words: []
  speech-words:
    doc: Governors whose clause is somebody's words, as "say", "claim".
    words: []
  addressing-verbs:
    doc: Those of them whose object is the hearer, as "inform", "warn".
    words: []
  belief-words:
    doc: Governors whose clause is believed, as "think", "hope", "seem".
    words: []
  denial-words:
    doc: Governors whose clause is denied or doubted, as "deny", "unlikely".
    words: []
  intention-words:
    doc: Governors whose clause is intended, as "want", "plan", "try".
    words: []
  command-words:
    doc: Governors whose clause is asked for or allowed, as "order", "urge", "permit".
    words: []
  question-words:
    doc: Governors whose clause is always a question, as "ask", "wonder".
    words: []
  interrogative-governors:
    doc: Other governors after which "if" means "whether", as "determine", "test".
    words: []
  avoidance-words:
    doc: Governors whose clause does not happen, as "fail", "refuse", "prevent".
    words: []
  content-nouns:
    doc: Nouns whose clause is what they say, as "rumour", "hope".
    words: []
  circumstance-nouns:
    doc: Nouns whose relative clause lacks no object, as "time", "way", "reason".
    words: []
  subject-control-verbs:
    doc: Verbs whose subject does what the infinitive says, although they have an object, as "promise".
    words: []

  # Other verbs
  light-verbs:
    doc: Verbs that take their meaning from their object, as "take", "have".
    words: []
  light-verb-nouns:
    doc: Bare nouns that make one verb with them, as "(take) place", "(take) part".
    words: []
  intransitive-verbs:
    doc: Common verbs that share no object with the next verb, as "come", "go".
    words: []
  strictly-transitive-verbs:
    doc: Verbs that say nothing without an object, as "have", "include".
    words: []
  sorting-verbs:
    doc: Verbs after which "according to" names a criterion and no source, as "vary", "classify".
    words: []
  two-complement-verbs:
    doc: Verbs that say something else without the phrase after their object, as "put", "deprive".
    words: []
  role-verbs:
    doc: Verbs that say something else without the role after their object, as "regard".
    words: []
  supplying-verbs:
    doc: Verbs that do so without a phrase with "with", as "provide".
    words: []
  attitude-verbs:
    doc: Verbs that with a bare noun speak of the whole kind, as "like", "oppose".
    words: []
  resultative-participles:
    doc: Participles that do not speak of the subject of their main clause, as "causing", "followed (by)".
    words: []
  instrumental-participles:
    doc: Participles that under a passive speak of the agent, as "using".
    words: []

  # Words that introduce a clause
  complementisers:
    doc: Words that only open a complement clause, as "that".
    words: []
  question-markers:
    doc: Words that open an indirect question, as "whether".
    words: []
  factual-markers:
    doc: Conjunctions whose clause is stated too, as "because", "although", "after".
    words: []
  causal-markers:
    doc: Those of them that give a cause, as "because".
    words: []
  concessive-conjunctions:
    doc: Those of them that concede, as "although".
    words: []
  comment-markers:
    doc: Those that may add whose claim the main clause is, as "as (she claims)".
    words: []
  means-markers:
    doc: Those that give a means or a use, which under a passive is the agent's, as "by".
    words: []
  governed-markers:
    doc: Those that a verb may ask for, and that then vouch for nothing, as "(charged) with", "(blame) for".
    words: []
  sequence-markers:
    doc: Those that under a future tell of what has yet to happen, as "after".
    words: []
  subjunctive-markers:
    doc: Those that are factual even with a subjunctive, as "bien que".
    words: []
  temporal-markers:
    doc: Conjunctions that are factual in the past, and otherwise set a condition, as "when", "once".
    words: []
  anterior-markers:
    doc: Words for "before".
    words: []
  conditional-markers:
    doc: Conjunctions that set a condition, as "if", "unless".
    words: []
  supposing-markers:
    doc: Conjunctions that set one only with a subjunctive, as "como", "mientras".
    words: []
  purpose-markers:
    doc: Words that give a purpose, as "to", "so (that)".
    words: []
  negative-markers:
    doc: Words whose clause does not happen, as "without", "instead (of)".
    words: []
  neutral-markers:
    doc: Conjunctions that do not vouch for their clause, and leave the main clause stated, as "before", "as if".
    words: []
  adjunct-markers:
    doc: Words that never open a complement clause, as "without", "because".
    words: []

  # Coordination
  additive-conjunctions:
    doc: Words for "and".
    words: []
  disjunctions:
    doc: Words for "or".
    words: []
  negative-conjunctions:
    doc: Words for "neither" and "nor".
    words: []
  corrective-conjunctions:
    doc: Words for "but" after a negation.
    words: []
  list-enders:
    doc: Words that only say that a list goes on, as "etc.".
    words: []
  collective-predicates:
    doc: Words that hold only of several together, as "merge", "share", "similar", "friend".
    words: []
  reciprocal-predicates:
    doc: Words that do so unless they have an object or a partner, as "meet", "agree".
    words: []
  reflexive-verbs:
    doc: Common verbs whose reflexive pronoun never means "each other", as "(sich) befinden".
    words: []
  yielding-verbs:
    doc: Verbs that say what substances give together, as "make".
    words: []
  collective-object-verbs:
    doc: Verbs whose object is several together, as "combine", "compare".
    words: []
  collective-nouns:
    doc: Nouns whose modifier is, as "mixture", "difference".
    words: []
  collective-prepositions:
    doc: Prepositions whose phrase is, as "between".
    words: []
  collective-adverbs:
    doc: Adverbs that keep a clause's phrases whole, as "together", "respectively".
    words: []
  collective-adjectives:
    doc: Adjectives that keep its subject whole, as "same", "common", "joint".
    words: []
  colours:
    doc: Names of colours, since what is black and white is neither.
    words: []

  # Nouns
  titles:
    doc: Offices that stand before a name, as "president".
    words: []
  forms-of-address:
    doc: Words before a name that say nothing of its bearer, as "Mr", "Dr".
    words: []
  name-suffixes:
    doc: Words that end a name after a comma, as "Inc.", "Jr".
    words: []
  named-things:
    doc: Nouns that end a name which is no person's, as "street", "department".
    words: []
  eponymous-nouns:
    doc: Nouns that do not describe the name after them, as "(the) name (Ada)", "(el) premio (Nobel)".
    words: []
  owned-nouns:
    doc: Kin, staff and belongings, which their possessor "has", as "son", "house", "factory".
    words: []
  place-nouns:
    doc: Kinds of place, as "city", "river".
    words: []
  classifying-nouns:
    doc: Nouns whose name follows them with "of", as "(the) city (of Rome)".
    words: []
  population-nouns:
    doc: Those on whom a finding was made, and for whom alone it holds, as "mouse", "patient".
    words: []
  functional-nouns:
    doc: Nouns that their examples cannot stand in for, as "role", "reason".
    words: []
  relational-nouns:
    doc: Nouns that say little without the phrase after them, as "increase (in)", "demand (for)".
    words: []
  months:
    doc: The names of the months.
    words: []
  time-nouns:
    doc: Other nouns of time, as "day", "year", "Monday".
    words: []
  preposition-nouns:
    doc: Bare nouns inside a preposition, as "(in) front (of)", "(with) respect (to)".
    words: []
  connective-nouns:
    doc: Nouns in a phrase that only connects, as "(for) example", "(in) contrast".
    words: []
  adverbial-nouns:
    doc: Nouns in a phrase that weakens the claim, as "(at) first", "(in) theory".
    words: []

  # Prepositions
  place-prepositions:
    doc: Words for "in".
    words: []
  locating-prepositions:
    doc: Prepositions that say where or when, with no direction, as "in", "at", "on".
    words: []
  restricting-prepositions:
    doc: Prepositions that may say for which cases a clause holds, as "in", "among", "at", "under".
    words: []
  source-prepositions:
    doc: Words for "from".
    words: []
  goal-prepositions:
    doc: Words for "to" at the end of a range.
    words: []
  genitive-prepositions:
    doc: Words for "of".
    words: []
  partner-prepositions:
    doc: Prepositions that name the other party, as "with", "against".
    words: []
  role-prepositions:
    doc: Words for "as".
    words: []
  manner-prepositions:
    doc: Prepositions after which "no" does not negate the clause, as "with".
    words: []
  privative-prepositions:
    doc: Words for "without".
    words: []
  exceptive-prepositions:
    doc: Prepositions without whose phrase the clause is false, as "except", "than".
    words: []
  conditional-prepositions:
    doc: Prepositions that set a condition, as "(in) case (of)", "barring".
    words: []
  example-prepositions:
    doc: Prepositions that give examples, as "such (as)", "including".
    words: []
  participial-prepositions:
    doc: Participles that serve as prepositions, as "excluding", "given".
    words: []
