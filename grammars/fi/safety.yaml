version: 1
doc: The safety words of Finnish.
include: universal/safety/words
tested-with: fi/facts

add-to-lexicons:
  added-words: {is: on, has: omistaa}
  added-lemmas: {is: olla, has: omistaa}
  negators: [ei, eikä, ettei, ellei, jollei, koskaan]
  negative-words: [kukaan, mikään]
  downward-words: [harvoin, tuskin, harva]
  restrictors: [vain, ainoastaan]
  privative-prepositions: [ilman]
  exceptive-prepositions: [paitsi]
  additive-conjunctions: [ja, sekä]
  disjunctions: [tai, vai, taikka]
  negative-conjunctions: [eikä]
  corrective-conjunctions: [mutta, vaan]
  conditional-markers: [jos, mikäli, ellei, ell, jollei, joll, kunhan, edellyttäen]
  temporal-markers: [kun]
  factual-markers: [koska, sillä, vaikka]
  purpose-markers: [jotta]
  neutral-markers: [kuin, kuten, kunnes]
  complementisers: [että, ettei, ett]
  possibility-words: [voida, saattaa, ehkä, kenties, mahdollisesti, luultavasti]
  necessity-words: [täytyä]
  hedges: [melkein, lähes, osittain]
  hearsay-words: [kuulemma, muka, ilmeisesti, väitetysti]
  hearsay-prepositions: [mukaan]
  opinion-nouns: [mielestä]
  speech-words: [sanoa, kertoa, väittää, ilmoittaa, todeta, kirjoittaa, vastata, syyttää]
  belief-words: [uskoa, luulla, ajatella, olettaa, arvella, toivoa, pelätä, epäillä]
  denial-words: [kiistää, kieltää, torjua, väärä, myytti, myytit]

examples:
  - tree: "[nsubj Ada/PROPN] [aux ei] laula/VERB"
    gives: {reads: Ada; ei laula, negated: yes}
  - tree: "[nsubj Ada/PROPN] laulaa/VERB [conj [cc tai] tanssii/VERB]"
    gives: Ada; tanssii [embedded]
  - tree: "[nsubj Ada/PROPN] laulaa/VERB [advcl [punct ,] [mark jos] [nsubj Bo/PROPN] tanssii]"
    gives: Ada; laulaa [condition]
