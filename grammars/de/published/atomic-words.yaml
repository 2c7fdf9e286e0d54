version: 1
doc: What the atomic patterns need to know of German.

patterns:
  existential: {lemma: geben, has: {via: expl|nsubj, form: [es, "'s"]}, lacks: iobj|compound}

lexicons:
  reciprocal-verbs: [kämpfen, streiten, heiraten, ringen, kollidieren, fusionieren]
  comitative-prepositions: [mit]
  have-forms: {Sing: hat, Plur: haben}
