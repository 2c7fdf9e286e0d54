version: 1
doc: What `atomic`, `stanford` and `props` need to know of Italian.

patterns:
  existential: {lemma: essere, has: {via: expl, form: [ci, c', vi]}}

lexicons:
  reciprocal-verbs: [litigare, lottare, discutere, sposare, scontrare]
  comitative-prepositions: [con]
  have-forms: {"": ha, Sing: ha, Plur: hanno}

  new-predicates: {exists: esiste, same: SameAs, have: avere, and: e}
  outcome-markers: [se, perché, benché, mentre, siccome, poiché]
  stating-markers: [perché, benché, mentre, siccome, poiché]
  copular-verbs: [essere]
  source-verbs: [sembrare, parere, risultare, rimanere, restare, apparire]
  part-adjectives: [occidentale, orientale, settentrionale, meridionale, centrale, rurale, continentale, altro]
  owners: {mio: io, mia: io, miei: io, mie: io, tuo: tu, tua: tu, tuoi: tu, tue: tu, nostro: noi, nostra: noi,
    nostri: noi, nostre: noi, vostro: voi, vostra: voi, vostri: voi, vostre: voi}

  indirect-speech-verbs: [dire, raccontare, riferire, affermare, assicurare, pensare, credere, supporre]
  proportional-words: [maggioranza, metà]
  negative-prepositions: [senza]
  comparative-markers: [che]
  free-choice-words: [qualsiasi, qualunque]
  existential-determiners: [alcuno, qualche, vario]
  institution-nouns: [banca, università, ministero, consiglio, repubblica, regno, città, golfo, battaglia, trattato,
    duca]
