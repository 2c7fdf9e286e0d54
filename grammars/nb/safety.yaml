version: 1
doc: The safety words of Norwegian Bokmål.
include: universal/safety/words
tested-with: nb/facts

# A verb that seems to have no subject is misparsed.
disable: dropped-subject

add-to-lexicons:
  added-words: {is: er, has: har}
  added-lemmas: {is: være, has: ha}
  negators: [ikke, aldri, ei]
  negative-words: [ingen, intet, ingenting]
  downward-words: [sjelden, neppe, knapt]
  restrictors: [bare, kun]
  privative-prepositions: [uten]
  exceptive-prepositions: [unntatt, bortsett]
  additive-conjunctions: [og, samt]
  disjunctions: [eller]
  negative-conjunctions: [verken, hverken]
  corrective-conjunctions: [men]
  conditional-markers: [hvis, dersom, om, såfremt, forutsatt]
  conditional-prepositions: [tilfelle, betingelse]
  temporal-markers: [når, mens]
  factual-markers: [fordi, da, siden, ettersom, skjønt, etter]
  purpose-markers: [for, å]
  neutral-markers: [enn, før, inntil, som]
  complementisers: [at]
  question-markers: [om]
  possibility-words: [kunne, kanskje, muligens, trolig, sannsynligvis]
  necessity-words: [måtte, burde]
  hedges: [nesten, delvis]
  hearsay-words: [angivelig, visstnok, tilsynelatende]
  hearsay-prepositions: [ifølge]
  opinion-nouns: [sigende]
  speech-words: [si, fortelle, hevde, påstå, opplyse, erklære, melde, skrive, svare, forklare, anklage]
  belief-words: [tro, mene, synes, anta, håpe, frykte, mistenke]
  denial-words: [benekte, nekte, avvise, bestride, dementere, avkrefte, tvile, falsk, myte, myter]

add-to-patterns:
  conditional-word: {or: {form: mindre, previous: {form: med}}}

examples:
  - tree: "[nsubj Ada/PROPN] synger/VERB [advmod ikke]"
    gives: {reads: Ada; synger ikke, negated: yes}
  - tree: "[nsubj Ada/PROPN] synger/VERB [conj [cc eller] danser/VERB]"
    gives: Ada; danser [embedded]
  - tree: "[nsubj Ada/PROPN] synger/VERB [advcl [mark hvis] [nsubj Bo/PROPN] danser]"
    gives: Ada; synger [condition]
  - tree: "[nsubj Ada/PROPN] synger/VERB [obl [case med] mindre/ADJ [acl [nsubj Bo/PROPN] danser]]"
    marks: {mindre: conditional-word}
