version: 1
doc: The safety words of Lithuanian.
include: universal/safety/words
tested-with: lt/facts

add-to-lexicons:
  added-words: {is: yra, has: turi}
  added-lemmas: {is: būti, has: turėti}
  negators: [ne, nebe, nėra, niekada, niekad, niekur]
  negative-words: [niekas, joks]
  downward-words: [retai, vargu, vos]
  restrictors: [tik, vien]
  privative-prepositions: [be]
  exceptive-prepositions: [išskyrus]
  additive-conjunctions: [ir, bei, o]
  disjunctions: [arba, ar]
  negative-conjunctions: [nei]
  corrective-conjunctions: [bet, tačiau]
  conditional-markers: [jei, jeigu, nebent]
  conditional-prepositions: [sąlyga]
  temporal-markers: [kai, kol]
  factual-markers: [nes, kadangi, nors]
  neutral-markers: [nei, negu, kaip]
  complementisers: [kad, jog]
  question-markers: [ar]
  possibility-words: [galėti, galbūt, gal, tikriausiai]
  necessity-words: [privalėti, reikėti]
  hedges: [beveik]
  hearsay-words: [esą, neva, tariamai]
  hearsay-prepositions: [pasak, anot]
  opinion-nouns: [teigimu, nuomone, duomenimis, žodžiais]
  speech-words: [sakyti, pasakyti, teigti, tvirtinti, pareikšti, pranešti, skelbti, kaltinti]
  belief-words: [manyti, galvoti, tikėti, tikėtis, įtarti, bijoti]
  denial-words: [neigti, paneigti, atmesti, abejoti, melas, netiesa, mitas, mitai]

rules:
  - id: negative-prefix
    doc: A verb is negated by "ne-", which parsers often miss. A few stems begin so, as "neigti" and "nešti".
    match:
      verb: {upos: [VERB, AUX], form: {regex: "[Nn]e(?!ig|š(?:[aė]|ti|ioj)|rim|rti).+"}}
    do:
      - set: {verb: {Polarity: Neg}}
    examples:
      - tree: "[nsubj Ada/PROPN] nešoka/VERB/Polarity=Pos"
        gives: {reads: Ada; nešoka, negated: yes}
      - {tree: "[nsubj Ada/PROPN] neša/VERB [obj duoną]", fires: no}

examples:
  - tree: "[nsubj Ada/PROPN] nedainuoja/VERB"
    gives: {reads: Ada; nedainuoja, negated: yes}
  - tree: "[nsubj Ada/PROPN] dainuoja/VERB [conj [cc arba] šoka/VERB]"
    gives: Ada; šoka [embedded]
  - tree: "[nsubj Ada/PROPN] dainuoja/VERB [advcl [punct ,] [mark jei] [nsubj Bo/PROPN] šoka]"
    gives: Ada; dainuoja [condition]
