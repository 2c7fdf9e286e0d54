version: 1
doc: The safety words of Romanian.
include: universal/safety/words
tested-with: ro/facts

add-to-lexicons:
  added-words: {is: este, has: are}
  added-lemmas: {is: fi, has: avea}
  negators: [nu, n-, niciodată, nicidecum, nicăieri]
  negative-words: [niciun, nicio, niciunul, niciuna, nimeni, nimic]
  downward-words: [puțini, puține, rar, rareori, abia]
  restrictors: [doar, numai, decât]
  privative-prepositions: [fără]
  exceptive-prepositions: [excepția, exceptând, afară]
  additive-conjunctions: [și, şi, iar]
  disjunctions: [sau, ori]
  negative-conjunctions: [nici]
  corrective-conjunctions: [dar, ci, însă]
  conditional-markers: [dacă]
  conditional-prepositions: [cazul, caz, condiția]
  temporal-markers: [când]
  factual-markers: [deoarece, fiindcă, întrucât, deși, deşi, după]
  purpose-markers: [pentru, ca, să]
  neutral-markers: [înainte, până, decât, cum]
  complementisers: [că]
  question-markers: [dacă]
  possibility-words: [putea, poate, probabil, posibil]
  necessity-words: [trebui]
  hedges: [aproape, parțial]
  hearsay-words: [cică, chipurile, aparent]
  hearsay-prepositions: [potrivit, conform]
  opinion-nouns: [opinia, părerea, spusele]
  speech-words: [spune, zice, afirma, declara, susține, anunța, informa, pretinde, acuza, explica, răspunde, adăuga]
  belief-words: [crede, considera, presupune, bănui, suspecta, spera, teme, părea]
  denial-words: [nega, neagă, dezminți, infirma, contesta, îndoi, respinge, fals, mit, mituri]

examples:
  - tree: "[nsubj Ada/PROPN] [advmod nu] cântă/VERB"
    gives: {reads: Ada; nu cântă, negated: yes}
  - tree: "[nsubj Ada/PROPN] cântă/VERB [conj [cc sau] dansează/VERB]"
    gives: Ada; dansează [embedded]
  - tree: "[nsubj Ada/PROPN] cântă/VERB [advcl [mark dacă] [nsubj Bo/PROPN] dansează]"
    gives: Ada; cântă [condition]
