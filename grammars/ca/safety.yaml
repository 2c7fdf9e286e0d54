version: 1
doc: The safety words of Catalan.
include: universal/safety/words
tested-with: ca/facts

add-to-lexicons:
  added-words: {is: és, has: té}
  added-lemmas: {is: ser, has: tenir}
  negators: [no, mai, tampoc, pas, gens]
  negative-words: [cap, ningú, res]
  downward-words: [poc, pocs, poques, rarament]
  restrictors: [només, solament, únicament]
  privative-prepositions: [sense]
  exceptive-prepositions: [excepte, llevat, tret, menys]
  additive-conjunctions: [i]
  disjunctions: [o]
  negative-conjunctions: [ni]
  corrective-conjunctions: [però, sinó]
  conditional-markers: [si, tret, llevat, suposant, posat]
  conditional-prepositions: [cas, condició]
  temporal-markers: [quan, mentre]
  factual-markers: [perquè, ja, atès, malgrat, encara, tot, després]
  purpose-markers: [per, perquè]
  neutral-markers: [com, abans, fins]
  complementisers: [que]
  question-markers: [si]
  possibility-words: [poder, potser, possiblement, probablement]
  necessity-words: [caldre, deure]
  hedges: [gairebé, quasi, parcialment]
  hearsay-words: [suposadament, presumptament, aparentment]
  hearsay-prepositions: [segons]
  opinion-nouns: [parer]
  speech-words: [dir, afirmar, declarar, assegurar, explicar, anunciar, informar, sostenir, al·legar, acusar,
    denunciar, respondre, afegir]
  belief-words: [creure, pensar, opinar, suposar, sospitar, esperar, témer, semblar, considerar]
  denial-words: [negar, desmentir, dubtar, descartar, rebutjar, fals, mentida, mite, mites]

add-to-patterns:
  conditional-word: {or: {form: sempre, next: {form: que}}}

examples:
  - tree: "[nsubj Ada/PROPN] [advmod no] canta/VERB"
    gives: {reads: Ada; no canta, negated: yes}
  - tree: "[nsubj Ada/PROPN] canta/VERB [conj [cc o] balla/VERB]"
    gives: Ada; balla [embedded]
  - tree: "[nsubj Ada/PROPN] canta/VERB [advcl [mark si] [nsubj Bo/PROPN] balla]"
    gives: Ada; canta [condition]
  - tree: "[nsubj Ada/PROPN] canta/VERB [advmod sempre] [ccomp [mark que] plogui]"
    never: Ada; canta sempre; que plogui
