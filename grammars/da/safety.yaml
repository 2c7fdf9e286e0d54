version: 1
doc: The safety words of Danish.
include: universal/safety/words
tested-with: da/facts

# A verb that seems to have no subject is misparsed.
disable: dropped-subject

add-to-lexicons:
  added-words: {is: er, has: har}
  added-lemmas: {is: være, has: have}
  negators: [ikke, aldrig, ej, ingenlunde]
  negative-words: [ingen, intet, ingenting]
  downward-words: [sjældent, næppe, knap]
  restrictors: [kun, blot]
  privative-prepositions: [uden]
  exceptive-prepositions: [undtagen, bortset]
  additive-conjunctions: [og, samt]
  disjunctions: [eller]
  negative-conjunctions: [hverken]
  corrective-conjunctions: [men]
  conditional-markers: [hvis, såfremt, medmindre, dersom, forudsat, ifald]
  conditional-prepositions: [tilfælde, betingelse]
  temporal-markers: [når, mens]
  factual-markers: [fordi, da, eftersom, selvom, skønt, efter]
  purpose-markers: [for]
  neutral-markers: [end, før, inden, indtil, som]
  complementisers: [at]
  question-markers: [om]
  possibility-words: [kunne, måske, muligvis, sandsynligvis, formentlig]
  necessity-words: [skulle, burde]
  hedges: [næsten, delvis]
  hearsay-words: [angiveligt, tilsyneladende]
  hearsay-prepositions: [ifølge]
  opinion-nouns: [sigende]
  speech-words: [sige, fortælle, hævde, påstå, oplyse, erklære, meddele, skrive, svare, forklare, beskylde]
  belief-words: [tro, mene, synes, formode, antage, håbe, frygte, mistænke]
  denial-words: [benægte, nægte, afvise, bestride, dementere, tvivle, falsk, myte, myter]

examples:
  - tree: "[nsubj Ada/PROPN] synger/VERB [advmod ikke]"
    gives: {reads: Ada; synger ikke, negated: yes}
  - tree: "[nsubj Ada/PROPN] synger/VERB [conj [cc eller] danser/VERB]"
    gives: Ada; danser [embedded]
  - tree: "[nsubj Ada/PROPN] synger/VERB [advcl [punct ,] [mark hvis] [nsubj Bo/PROPN] danser]"
    gives: Ada; synger [condition]
