version: 1
doc: What `atomic`, `stanford` and `props` need to know of French.

patterns:
  existential: {lemma: avoir, has: {via: expl|obl|iobj|advmod, form: y}}

lexicons:
  reciprocal-verbs: [lutter, disputer, affronter, marier, divorcer, fusionner]
  comitative-prepositions: [avec]
  have-forms: {"": a, Sing: a, Plur: ont}

  new-predicates: {exists: existe, same: SameAs, have: avoir, and: et}
  existential-words: [il, -il, -t-il, y]
  agent-prepositions: [par]
  outcome-markers: [si, parce, puisque, comme, quoique, bien, tandis, alors]
  stating-markers: [parce, puisque, comme, quoique, bien, tandis, alors]
  copular-verbs: [être, devenir]
  source-verbs: [sembler, paraître, apparaître, rester, demeurer, avérer, révéler]
  part-adjectives: [occidental, oriental, septentrional, méridional, central, rural, continental, autre]
  owners: {mon: je, ma: je, mes: je, ton: tu, ta: tu, tes: tu, notre: nous, nos: nous, votre: vous, vos: vous}

  indirect-speech-verbs: [dire, raconter, rapporter, prétendre, affirmer, penser, croire, supposer]
  proportional-words: [plupart, majorité, moitié]
  negative-prepositions: [sans]
  comparative-markers: [que]
  free-choice-words: [quelconque]
  existential-determiners: [certain, quelque, plusieurs]
  institution-nouns: [banque, université, ministère, conseil, république, royaume, ville, golfe, bataille, traité, duc]
