version: 1
doc: The safety words of Slovenian.
include: universal/safety/words
tested-with: sl/facts

add-to-lexicons:
  added-words: {is: je, has: ima}
  added-lemmas: {is: biti, has: imeti}
  negators: [ne, ni, niso, nisem, nismo, nikoli, nikdar, nikjer, nima, nimajo, noče]
  negative-words: [nihče, nič, noben, nobeden]
  downward-words: [redko, komaj]
  restrictors: [samo, le, zgolj]
  privative-prepositions: [brez]
  exceptive-prepositions: [razen]
  additive-conjunctions: [in, ter, pa]
  disjunctions: [ali, oziroma, bodisi]
  negative-conjunctions: [niti]
  corrective-conjunctions: [toda, ampak, vendar, temveč, a]
  conditional-markers: [če, ako]
  conditional-prepositions: [primeru, pogojem]
  temporal-markers: [ko, kadar, dokler, medtem]
  factual-markers: [ker, saj, čeprav, kajti]
  neutral-markers: [kot, preden, kakor]
  complementisers: [da]
  question-markers: [ali]
  possibility-words: [lahko, morda, mogoče, verjetno]
  necessity-words: [morati]
  hedges: [skoraj, delno]
  hearsay-words: [domnevno, menda, baje, naj]
  opinion-nouns: [besedah, mnenju, navedbah, podatkih, trditvah]
  speech-words: [reči, praviti, povedati, dejati, trditi, izjaviti, sporočiti, navesti, dodati, obtožiti]
  belief-words: [misliti, meniti, verjeti, domnevati, upati, bati, sumiti]
  denial-words: [zanikati, zavrniti, ovreči, dvomiti, neresnica, mit, miti]

examples:
  - tree: "[nsubj Ada/PROPN] [advmod ne] poje/VERB"
    gives: {reads: Ada; ne poje, negated: yes}
  - tree: "[nsubj Ada/PROPN] poje/VERB [conj [cc ali] pleše/VERB]"
    gives: Ada; pleše [embedded]
  - tree: "[nsubj Ada/PROPN] poje/VERB [advcl [punct ,] [mark če] [nsubj Bo/PROPN] pleše]"
    gives: Ada; poje [condition]
