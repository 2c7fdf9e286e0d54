version: 1
doc: Dutch words of negation, quantity, modality and connection. `rules/analysis/lexicons` explains the lists.

lexicons:
  added-words: {replaces: yes, words: {is: is, has: heeft}}
  added-lemmas: {replaces: yes, words: {is: zijn, has: hebben}}
  plural-verb-forms: {is: zijn, heeft: hebben}
  dummy-subjects: [het, "'t", er]
  clitics: [zich]

  negators: [niet, nooit, nimmer, nergens, geenszins, evenmin, allerminst]
  time-particles: [al, reeds, uiterlijk]
  amount-words: [veel, weinig, genoeg]
  polarity-items: [nog, meer, helemaal, eens, langer, altijd, echt, lang, meteen]
  negative-words: [geen, geeneen, generlei, niemand, niets, niks]
  downward-words: [weinig, weinigen, nauwelijks, amper, zelden, hooguit, hoogstens, ternauwernood]
  restrictors: [alleen, slechts, enkel, uitsluitend, louter]
  universal-words: [al, alle, allen, alles, elk, elke, ieder, iedere, iedereen, meeste, eenieder]
  selecting-adjectives: [eerste, tweede, derde, vierde, laatste, enig, enige, volgende, zelfde, dezelfde, hetzelfde]
  privative-words: [voormalig, vroeger, toenmalig, vermeend, vermoedelijk, zogenaamd, zogeheten, vals, vervalst,
    toekomstig, mogelijk, eventueel, potentieel, beoogd, gepland, aanstaand, fictief, schijnbaar, mislukt,
    plaatsvervangend, demissionair, gewezen]
  definite-words: [de, het, deze, die, dit, dat, mijn, jouw, uw, zijn, haar, hun, ons, onze, z'n]

  possibility-words: [kunnen, kan, kon, konden, mogen, mag, mocht, mochten, misschien, wellicht, mogelijk,
    mogelijkerwijs, waarschijnlijk, vermoedelijk, eventueel, allicht, denkbaar]
  necessity-words: [moeten, moet, moest, moesten, hoeven, dienen, behoren, nodig, noodzakelijk]
  volition-auxiliaries: [willen, wil, wilde, wilden, wou]
  hearsay-words: [kennelijk, blijkbaar, ogenschijnlijk, schijnbaar, klaarblijkelijk, zogenaamd, zogezegd]
  hearsay-prepositions: [volgens, aldus, luidens]
  hedges: [bijna, haast, vrijwel, nagenoeg, deels, gedeeltelijk, grotendeels, aanvankelijk, vroeger, ooit,
    oorspronkelijk, voorheen, soms, meestal, vaak, doorgaans, gewoonlijk, normaliter, tijdelijk, voorlopig, hopelijk,
    tevergeefs, vergeefs, abusievelijk, eigenlijk, vooral, voornamelijk, liever, destijds, theoretisch]
  connectives: [ook, echter, maar, toch, bovendien, dus, daarom, overigens, immers, namelijk, weliswaar, daarnaast,
    trouwens, dan, zo, tevens, eveneens, verder, voorts, daarentegen, desondanks, niettemin, bijvoorbeeld, vervolgens,
    kortom, enerzijds, anderzijds, natuurlijk, helaas, evenwel, derhalve, nou]
  phrase-connectives: [ook, echter, maar, toch, bijvoorbeeld, eveneens]
  degree-words: [zo, even, evenzo]
  comparison-markers: [als, zoals, dan]
  role-markers: [als]
  standard-markers: [dan]
  comparative-words: [meer, minder, anders, ander, liever]
  false-comparatives: [later, vroeger, eerder, verder]
  request-words: [alstublieft, alsjeblieft]

  factual-markers: [omdat, doordat, aangezien, daar, hoewel, alhoewel, ofschoon, nadat, terwijl, toen, sinds, sedert,
    want, zodat, waardoor, waarbij, waarna, waarop, nu, zoals, door, na]
  circumstance-markers: [omdat, doordat, nadat, voordat, toen, totdat, hoewel]
  causal-markers: [omdat, doordat, aangezien, daar]
  concessive-conjunctions: [hoewel, alhoewel, ofschoon]
  comment-markers: [zoals, naar]
  sequence-markers: [nadat]
  temporal-markers: [zodra, zolang, totdat, tot, wanneer]
  conditional-markers: [als, indien, mits, tenzij, ingeval, gesteld]
  resumptive-adverbs: [dan]
  purpose-markers: [om, opdat, teneinde, te]
  negative-markers: [zonder]
  neutral-markers: [voordat, voor, alvorens, eer, alsof, dan, al]
  adjunct-markers: [zonder, omdat, doordat, hoewel, nadat, voordat, terwijl, zodat, toen, indien]
  question-markers: [of]
  complementisers: [dat]
  relative-pronouns: [die, dat, wie, wat, welke, hetgeen, wiens, wier]
  personal-relatives: [wie]
  relative-adverbs: [waar, waarin, waarop, waarmee, waarbij, waardoor, waarvoor, waarvan, waarna, waaraan, waaruit,
    waarover, waaronder, waarnaar, waartegen, waartoe, waarom, toen, hoe]
  locating-adverbs: [waar]

  additive-conjunctions: [en, alsmede, alsook, zowel, evenals, als]
  disjunctions: [of, ofwel, hetzij, dan wel, en/of]
  negative-conjunctions: [noch]
  corrective-conjunctions: [maar, doch]

  place-prepositions: [in]
  locating-prepositions: [in, op, aan, bij, te]
  temporal-prepositions: [tijdens, sinds, sedert, gedurende, na]
  restricting-prepositions: [in, bij, onder, voor]
  result-prepositions: [als, tot]
  purpose-prepositions: [voor]
  partner-prepositions: [met, tegen, van]
  genitive-prepositions: [van]
  exceptive-prepositions: [behalve, uitgezonderd, behoudens]
  privative-prepositions: [zonder]
  example-prepositions: [zoals, als, waaronder, inclusief]
  pronominal-adverbs: [eraan, erbij, erdoor, erin, ermee, ernaar, erom, erop, erover, ertegen, ertoe, eruit, ervan,
    ervoor, daaraan, daarin, daarmee, daarop, daarover, daarvan, daarvoor]
  linking-pronominal-adverbs: [daarmee, daarop, daarvoor]
  litotes-adverbs: [zelden]
  focus-particles: [alleen, slechts, enkel, uitsluitend, pas, zelfs, ongeveer, circa, minstens, hooguit, ruim]
