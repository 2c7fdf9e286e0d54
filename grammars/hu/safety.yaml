version: 1
doc: The safety words of Hungarian.
include: universal/safety/words
tested-with: hu/facts

add-to-lexicons:
  added-words: {is: az, has: birtokolja}
  added-lemmas: {is: van, has: birtokol}
  negators: [nem, sem, se, ne, soha, sosem, nincs, nincsen, nincsenek, sincs]
  negative-words: [senki, semmi, semmilyen]
  downward-words: [ritkán, alig, aligha, kevés]
  restrictors: [csak, csupán]
  privative-prepositions: [nélkül]
  exceptive-prepositions: [kivéve, kivételével]
  additive-conjunctions: [és, s, valamint, meg]
  disjunctions: [vagy, avagy, illetve]
  negative-conjunctions: [sem]
  corrective-conjunctions: [de, hanem]
  conditional-markers: [ha, hacsak, amennyiben, feltéve]
  conditional-prepositions: [esetén, esetében]
  temporal-markers: [amikor, mikor, míg, miközben]
  factual-markers: [mert, mivel, bár, noha, habár, miután]
  neutral-markers: [mint, mielőtt, amíg, ahogy]
  complementisers: [hogy]
  possibility-words: [talán, esetleg, valószínűleg, lehet]
  necessity-words: [kell]
  hedges: [majdnem, szinte, részben]
  hearsay-words: [állítólag, látszólag, szerinte, szerintük]
  hearsay-prepositions: [szerint]
  speech-words: [mond, állít, közöl, kijelent, bejelent, nyilatkozik, ír, válaszol, vádol]
  belief-words: [hisz, gondol, vél, feltételez, remél, gyanít]
  denial-words: [tagad, cáfol, kételkedik, vitat, hamis, tévhit, tévhitek]

examples:
  - tree: "[nsubj Ada/PROPN] [advmod nem] énekel/VERB"
    gives: {reads: Ada; nem énekel, negated: yes}
  - tree: "[nsubj Ada/PROPN] énekel/VERB [conj [cc vagy] táncol/VERB]"
    gives: Ada; táncol [embedded]
  - tree: "[nsubj Ada/PROPN] énekel/VERB [advcl [punct ,] [mark ha] [nsubj Bo/PROPN] táncol]"
    gives: Ada; énekel [condition]
