version: 1
doc: What `atomic`, `stanford` and `props` need to know of Portuguese.

patterns:
  existential: {lemma: haver, lacks: xcomp|ccomp}

lexicons:
  reciprocal-verbs: [brigar, lutar, discutir, casar, chocar, colidir]
  comitative-prepositions: [com]
  have-forms: {"": tem, Sing: tem, Plur: têm}

  new-predicates: {exists: existe, same: SameAs, have: ter, and: e}
  outcome-markers: [se, porque, embora, enquanto, como, pois]
  stating-markers: [porque, embora, enquanto, como, pois]
  copular-verbs: [ser, estar]
  source-verbs: [parecer, permanecer, continuar, ficar]
  part-adjectives: [ocidental, oriental, setentrional, meridional, central, rural, continental, outro]
  owners: {meu: eu, minha: eu, meus: eu, minhas: eu, teu: tu, tua: tu, teus: tu, tuas: tu, nosso: nós, nossa: nós,
    nossos: nós, nossas: nós}

  indirect-speech-verbs: [dizer, contar, informar, afirmar, garantir, pensar, acreditar, supor]
  proportional-words: [maioria, metade]
  negative-prepositions: [sem]
  comparative-markers: [que]
  free-choice-words: [qualquer]
  existential-determiners: [algum, vários]
  institution-nouns: [banco, universidade, ministério, conselho, república, reino, cidade, golfo, batalha, tratado,
    duque]
