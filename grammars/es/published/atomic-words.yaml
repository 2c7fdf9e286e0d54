version: 1
doc: What the atomic patterns need to know of Spanish.

patterns:
  existential: {lemma: haber, lacks: xcomp|ccomp}

lexicons:
  reciprocal-verbs: [pelear, luchar, reñir, discutir, casar, chocar, colisionar]
  comitative-prepositions: [con]
  have-forms: {Sing: tiene, Plur: tienen}
