version: 1
doc: >
  The word lists that a language may fill. Each rule is written to be cautious while its list is empty:
  an unknown verb does not vouch for its complement, and an unknown conjunction does not split a phrase.

lexicons:
  added-words: {is: "=", has: "→"}  # the relations of appositions and possessives

  added-lemmas: {is: be, has: have}  # their lemmas
  plural-verb-forms: {}  # their plurals: {is: are, has: have}
  clitics: []  # pronouns that lean on their verb

  # Negation and quantity
  negators: []  # not, never
  negative-words: []  # determiners and pronouns: no, nobody
  downward-words: []  # few, rarely, hardly
  restrictors: []  # only
  universal-words: []  # all, every, any, most
  selecting-adjectives: []  # first, last, only, same
  privative-words: []  # former, fake, alleged
  quantity-nouns: []  # lot, dozens, majority
  definite-words: []  # determiners whose features a parser may leave out: the, this, my

  # Modality
  possibility-words: []  # may, perhaps
  necessity-words: []  # must
  hearsay-words: []  # allegedly
  hearsay-prepositions: []  # according to
  opinion-nouns: []  # (in her) opinion
  fiction-nouns: []  # (in the) novel
  request-words: []  # please
  hedges: []  # almost, partly, formerly
  degree-words: []  # connectives that also grade an adjective: so, too
  connectives: []  # however, also

  # Words that govern a clause: verbs, adjectives and nouns
  factive-words: []  # the clause is true: know, regret, manage
  speech-words: []
  belief-words: []
  denial-words: []
  intention-words: []
  command-words: []
  question-words: []
  avoidance-words: []  # the clause is false: fail, refuse, prevent
  content-nouns: []  # a clause after them is what they say: rumour, hope
  two-complement-verbs: []  # say something else without the phrase after their object: put, deprive
  subject-control-verbs: []  # the subject does it although there is an object: promise

  # Words that introduce a clause
  factual-markers: []  # because, although, after
  causal-markers: []  # those of them that give a cause
  comment-markers: []  # as (she claims)
  means-markers: []  # those that give a means or a use, which under a passive is the agent's: by
  governed-markers: []  # those that a verb may ask for, and that then vouch for nothing: (charged) with, (blame) for
  sequence-markers: []  # those that under a future tell of what has yet to happen: after
  temporal-markers: []  # factual in the past, else a condition: when, once
  conditional-markers: []  # if, unless
  supposing-markers: []  # set a condition only with a subjunctive: como, mientras
  subjunctive-markers: []  # factual even with a subjunctive: bien que
  purpose-markers: []  # to, so that
  negative-markers: []  # without, instead of
  neutral-markers: []  # leave both clauses as they are, but do not vouch for their own: before, as if
  question-markers: []  # whether
  complementisers: []  # that
  relative-pronouns: []
  relative-adverbs: []  # where, when
  locating-adverbs: []  # those of them that ask for a place or a time
  circumstance-nouns: []  # a relative clause on them has no missing object: time, way, reason

  # Coordination
  additive-conjunctions: []  # and
  disjunctions: []  # or
  negative-conjunctions: []  # neither, nor
  corrective-conjunctions: []  # but, after a negation
  collective-predicates: []  # need a plural subject: merge, share, similar, friend
  reciprocal-predicates: []  # need one unless they have an object or a partner: meet, agree
  collective-object-verbs: []  # need a plural object: combine, compare
  collective-nouns: []  # mixture, difference
  collective-prepositions: []  # between
  collective-adverbs: []  # together, respectively
  colours: []  # what is black and white is neither

  # Nouns and prepositions
  titles: []  # offices that stand before a name: president
  named-things: []  # end a name that is no person's: street, department
  forms-of-address: []  # Mr, Dr
  months: []
  time-nouns: []  # day, year, Monday
  place-prepositions: []  # in
  locating-prepositions: []  # say where or when, with no direction: in, at, on
  partner-prepositions: []  # with
  manner-prepositions: []  # with, in a language where its "no" does not negate the clause
  genitive-prepositions: []  # of
  exceptive-prepositions: []  # the clause is false without their phrase: except, than
  conditional-prepositions: []  # (in) case (of), barring
  privative-prepositions: []  # without
  example-prepositions: []  # such as, including
  restricting-prepositions: []  # in, among, at, under
  population-nouns: []  # mouse, patient
  place-nouns: []  # city, river
  personal-relatives: []  # who
  name-suffixes: []  # Inc., Jr.
  concessive-conjunctions: []  # although
  interrogative-governors: []  # determine, test
  functional-nouns: []  # role, reason
  resultative-participles: []  # resulting
  eponymous-nouns: []  # a name after them is the one they are called after: (el) premio (Nobel)
  owned-nouns: []  # kin, staff, belongings
