version: 1
doc: What `atomic`, `stanford` and `props` need to know of Spanish.

patterns:
  existential: {lemma: haber, lacks: xcomp|ccomp}

lexicons:
  reciprocal-verbs: [pelear, luchar, reñir, discutir, casar, chocar, colisionar]
  comitative-prepositions: [con]
  have-forms: {"": tiene, Sing: tiene, Plur: tienen}

  new-predicates: {exists: existe, same: SameAs, have: tener, and: y}
  agent-prepositions: [por]
  outcome-markers: [si, porque, aunque, mientras, como, pues]
  stating-markers: [porque, aunque, mientras, como, pues]
  copular-verbs: [ser, estar]
  source-verbs: [parecer, resultar, permanecer, seguir, lucir]
  part-adjectives: [occidental, oriental, septentrional, meridional, central, rural, continental, otro]
  owners: {mi: yo, mis: yo, tu: tú, tus: tú, nuestro: nosotros, nuestra: nosotros, nuestros: nosotros,
    nuestras: nosotros, vuestro: vosotros, vuestra: vosotros, vuestros: vosotros, vuestras: vosotros}

  indirect-speech-verbs: [decir, contar, informar, afirmar, asegurar, pensar, creer, suponer]
  proportional-words: [mayoría, mitad]
  negative-prepositions: [sin]
  comparative-markers: [que]
  free-choice-words: [cualquier, cualquiera]
  existential-determiners: [alguno, algún, varios]
  institution-nouns: [banco, universidad, ministerio, consejo, república, reino, ciudad, golfo, batalla, tratado, duque]
