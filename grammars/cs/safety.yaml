version: 1
doc: The safety words of Czech.
include: universal/safety/words
tested-with: cs/facts

add-to-lexicons:
  added-words: {is: je, has: má}
  added-lemmas: {is: být, has: mít}
  negators: [ne, nikdy, nikoli, nikoliv, nikde, nelze]
  negative-words: [nikdo, nic, žádný]
  downward-words: [zřídka, sotva, málo, málokdo]
  restrictors: [jen, jenom, pouze]
  privative-prepositions: [bez]
  exceptive-prepositions: [kromě, vyjma]
  additive-conjunctions: [a, i]
  disjunctions: [nebo, anebo, či]
  negative-conjunctions: [ani]
  corrective-conjunctions: [ale, nýbrž, avšak]
  conditional-markers: [pokud, jestliže, jestli, kdyby, li, ledaže, pakliže]
  conditional-prepositions: [případě, podmínky, předpokladu]
  temporal-markers: [když, až, jakmile, zatímco]
  factual-markers: [protože, neboť, jelikož, ačkoli, ačkoliv, přestože]
  purpose-markers: [aby]
  neutral-markers: [než, jako, jak]
  complementisers: [že]
  question-markers: [zda, jestli]
  possibility-words: [moci, možná, snad, asi, pravděpodobně]
  necessity-words: [muset]
  hedges: [téměř, skoro, částečně]
  hearsay-words: [prý, údajně, zdánlivě]
  hearsay-prepositions: [podle, dle]
  opinion-nouns: [názoru]
  speech-words: [říci, říkat, tvrdit, uvést, prohlásit, oznámit, sdělit, dodat, obvinit]
  belief-words: [myslet, věřit, domnívat, předpokládat, doufat, obávat]
  denial-words: [popřít, popírat, odmítnout, vyvrátit, pochybovat, nepravda, mýtus, mýty]

add-to-patterns:
  # Every negator is listed above.
  negated-word: {or: {upos: ADV}}

examples:
  - tree: "[nsubj Ada/PROPN] nezpívá/VERB/zpívat/Polarity=Neg"
    gives: {reads: Ada; nezpívá, negated: yes}
  - tree: "[nsubj Ada/PROPN] zpívá/VERB [conj [cc nebo] tančí/VERB]"
    gives: Ada; tančí [embedded]
  - tree: "[nsubj Ada/PROPN] zpívá/VERB [advcl [punct ,] [mark pokud] [nsubj Bo/PROPN] tančí]"
    gives: Ada; zpívá [condition]
  - tree: "[nsubj Ada/PROPN] [advmod nedávno/Polarity=Neg] odjela/VERB"
    gives: {reads: Ada; nedávno odjela, negated: no}
