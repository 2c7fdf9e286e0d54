version: 1
doc: The safety words of Polish.
include: universal/safety/words
tested-with: pl/facts

add-to-lexicons:
  added-words: {is: jest, has: ma}
  added-lemmas: {is: być, has: mieć}
  negators: [nie, nigdy, nigdzie]
  negative-words: [nikt, nic, żaden]
  downward-words: [rzadko, ledwie, niewiele, niewielu]
  restrictors: [tylko, jedynie, wyłącznie]
  privative-prepositions: [bez]
  exceptive-prepositions: [oprócz, prócz, poza]
  additive-conjunctions: [i, oraz, a]
  disjunctions: [lub, albo, bądź, czy]
  negative-conjunctions: [ani]
  corrective-conjunctions: [ale, lecz]
  conditional-markers: [jeśli, jeżeli, gdyby, jeśliby, chyba]
  conditional-prepositions: [przypadku, razie, warunkiem]
  temporal-markers: [gdy, kiedy]
  factual-markers: [ponieważ, bo, gdyż, choć, chociaż, mimo, skoro]
  purpose-markers: [aby, żeby, by]
  neutral-markers: [niż, zanim, jak, jakby]
  complementisers: [że, iż]
  question-markers: [czy]
  possibility-words: [móc, może, prawdopodobnie, zapewne]
  necessity-words: [musieć, powinien, trzeba]
  hedges: [prawie, niemal, częściowo]
  hearsay-words: [podobno, rzekomo, ponoć, jakoby]
  hearsay-prepositions: [według, wg]
  opinion-nouns: [zdaniem, opinii]
  speech-words: [mówić, powiedzieć, twierdzić, stwierdzić, oświadczyć, informować, poinformować, ogłosić, podać,
    dodać, zarzucać]
  belief-words: [sądzić, myśleć, uważać, wierzyć, przypuszczać, podejrzewać, obawiać]
  denial-words: [zaprzeczać, zaprzeczyć, dementować, zdementować, wątpić, negować, fałsz, nieprawda, mit, mity]

add-to-patterns:
  conditional-word: {or: {form: ile, previous: {form: o}}}

examples:
  - tree: "[nsubj Ada/PROPN] [advmod nie] śpiewa/VERB"
    gives: {reads: Ada; nie śpiewa, negated: yes}
  - tree: "[nsubj Ada/PROPN] śpiewa/VERB [conj [cc lub] tańczy/VERB]"
    gives: Ada; tańczy [embedded]
  - tree: "[nsubj Ada/PROPN] śpiewa/VERB [advcl [punct ,] [mark jeśli] [nsubj Bo/PROPN] tańczy]"
    gives: Ada; śpiewa [condition]
  - tree: "[nsubj Ada/PROPN] śpiewa/VERB [advcl [punct ,] [mark o [fixed ile/PRON]] [nsubj Bo/PROPN] tańczy]"
    marks: {ile: conditional-word}
