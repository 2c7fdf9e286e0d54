version: 1
doc: What the atomic patterns need to know of English.

patterns:
  existential: {lemma: be, has: {via: expl|nsubj, form: there}}

lexicons:
  reciprocal-verbs: [fight, meet, marry, wed, divorce, kiss, embrace, hug, date, battle, wrestle, duel]
  comitative-prepositions: [with]
  have-forms: {Sing: has, Plur: have}
