version: 1
doc: The safety words of Croatian.
include: universal/safety/words
tested-with: hr/facts

add-to-lexicons:
  added-words: {is: je, has: ima}
  added-lemmas: {is: biti, has: imati}
  negators: [ne, nije, nisu, nisam, nismo, neće, nikad, nikada, nigdje, nemati, nema, nemaju]
  negative-words: [nitko, ništa, nijedan, nikakav]
  downward-words: [rijetko, jedva]
  restrictors: [samo, jedino]
  privative-prepositions: [bez]
  exceptive-prepositions: [osim]
  additive-conjunctions: [i, te, pa, a]
  disjunctions: [ili]
  negative-conjunctions: [ni, niti]
  corrective-conjunctions: [ali, nego, već, no]
  conditional-markers: [ako, ukoliko]
  conditional-prepositions: [slučaju, uvjetom]
  temporal-markers: [kad, kada, dok, čim]
  factual-markers: [jer, budući, iako, premda, nakon]
  purpose-markers: [kako]
  neutral-markers: [nego, prije, kao]
  complementisers: [da]
  question-markers: [li]
  possibility-words: [moći, možda, vjerojatno]
  necessity-words: [morati, trebati]
  hedges: [gotovo, skoro, djelomično]
  hearsay-words: [navodno, tobože, naizgled]
  opinion-nouns: [riječima, mišljenju, navodima, tvrdnjama, podacima]
  speech-words: [reći, kazati, tvrditi, izjaviti, priopćiti, objaviti, navesti, dodati, optužiti]
  belief-words: [misliti, vjerovati, smatrati, pretpostavljati, nadati, bojati, sumnjati]
  denial-words: [poricati, poreći, nijekati, zanijekati, negirati, demantirati, opovrgnuti, neistina, mit, mitovi]

add-to-patterns:
  # Inside a clause, "prema" mostly means "towards".
  hearsay-word: {or: {form: prema, not: {previous: {upos: {not: PUNCT}}}}}

examples:
  - tree: "[nsubj Ada/PROPN] [advmod ne] pjeva/VERB"
    gives: {reads: Ada; ne pjeva, negated: yes}
  - tree: "[nsubj Ada/PROPN] pjeva/VERB [conj [cc ili] pleše/VERB]"
    gives: Ada; pleše [embedded]
  - tree: "[nsubj Ada/PROPN] pjeva/VERB [advcl [mark ako] [nsubj Bo/PROPN] pleše]"
    gives: Ada; pjeva [condition]
  - tree: "[obl [case prema] policiji] [nsubj Ada/PROPN] pjeva/VERB"
    gives: Ada; pjeva; prema policiji [attribution]
