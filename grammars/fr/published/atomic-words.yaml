version: 1
doc: What the atomic patterns need to know of French.

patterns:
  existential: {lemma: avoir, has: {via: expl|obl|iobj|advmod, form: y}}

lexicons:
  reciprocal-verbs: [lutter, disputer, affronter, marier, divorcer, fusionner]
  comitative-prepositions: [avec]
  have-forms: {Sing: a, Plur: ont}
