version: 1
doc: The safety words of Macedonian.
include: universal/safety/words
tested-with: mk/facts

add-to-lexicons:
  added-words: {is: е, has: има}
  added-lemmas: {is: сум, has: има}
  negators: [не, никогаш, никаде, нема, немаат, немаше]
  negative-words: [никој, ништо, ниеден, ниедна, никаков]
  downward-words: [ретко, одвај]
  restrictors: [само, единствено]
  privative-prepositions: [без]
  exceptive-prepositions: [освен]
  additive-conjunctions: [и, а, па]
  disjunctions: [или]
  negative-conjunctions: [ни, ниту]
  corrective-conjunctions: [но, туку, ама]
  conditional-markers: [ако, доколку]
  conditional-prepositions: [случај, услов]
  temporal-markers: [кога, додека, штом]
  factual-markers: [бидејќи, зашто, затоа, иако, откако]
  purpose-markers: [за, да]
  neutral-markers: [како, пред, отколку]
  complementisers: [дека, оти]
  question-markers: [дали]
  possibility-words: [може, можеби, веројатно]
  necessity-words: [мора, треба]
  hedges: [речиси, скоро, делумно]
  hearsay-words: [наводно, божем]
  hearsay-prepositions: [според]
  speech-words: [рече, вели, каже, тврди, изјави, соопшти, објави, наведе, додаде, обвини]
  belief-words: [мисли, верува, смета, претпоставува, надева, сомнева]
  denial-words: [негира, порекне, одрече, демантира, отфрли, лага, мит, митови]

examples:
  - tree: "[nsubj Ada/PROPN] [advmod не] пее/VERB"
    gives: {reads: Ada; не пее, negated: yes}
  - tree: "[nsubj Ada/PROPN] пее/VERB [conj [cc или] танцува/VERB]"
    gives: Ada; танцува [embedded]
  - tree: "[nsubj Ada/PROPN] пее/VERB [advcl [mark ако] [nsubj Bo/PROPN] танцува]"
    gives: Ada; пее [condition]
