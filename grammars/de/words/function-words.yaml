version: 1
doc: German words of negation, quantity, modality and connection. `rules/analysis/lexicons` explains the lists.

lexicons:
  added-words: {replaces: yes, words: {is: ist, has: hat}}
  added-lemmas: {replaces: yes, words: {is: sein, has: haben}}
  dummy-subjects: [es]
  plural-verb-forms: {ist: sind, hat: haben}
  clitics: [sich]

  negators: [nicht, nie, niemals, nirgends, nirgendwo, keineswegs, keinesfalls, mitnichten, nimmer, weder,
    nirgendwohin, nimmermehr]
  adjective-endings: [e, em, en, er, es]
  amount-words: [viel, wenig, mehr, weniger, genug]
  polarity-items: [noch, mehr, gar, überhaupt, einmal, immer, ganz, länger, wieder, unbedingt, längst]
  negative-words: [kein, keine, keinen, keinem, keiner, keines, keins, keinerlei, niemand, niemanden, niemandem,
    nichts]
  downward-words: [wenig, wenige, wenigen, weniger, kaum, selten, höchstens, schwerlich, weniges, wenigsten, seltener,
    allenfalls]
  restrictors: [nur, bloß, lediglich, ausschließlich, einzig]
  universal-words: [all, alle, allen, aller, alles, jeder, jede, jeden, jedem, jedes, jeglich, sämtlich, meist,
    meisten, irgendein, jedermann, jegliche, jeglichen, sämtliche, sämtlichen, irgendwelche, beliebig]
  selecting-adjectives: [erst, erste, ersten, erster, erstes, zweite, zweiten, letzt, letzte, letzten, letzter, einzig,
    einzige, einzigen, nächste, nächsten, gleich, selb, dritte, dritten, nächst, derselbe, derjenige]
  privative-words: [ehemalig, früher, einstig, damalig, vormalig, angeblich, mutmaßlich, vermeintlich, vermutlich,
    falsch, gefälscht, künftig, zukünftig, möglich, potenziell, potentiell, sogenannt, selbsternannt, fiktiv,
    scheinbar, designiert, stellvertretend, vorgeblich, geplant, etwaig, eventuell, voraussichtlich, imaginär, unecht,
    gescheitert, versucht, bisherig]
  definite-words: [der, dieser, jener, mein, dein, sein, ihr, unser, euer]

  possibility-words: [können, kann, könnte, könnten, dürfen, dürfte, mögen, würde, würden, wäre, wären, hätte, hätten,
    vielleicht, möglicherweise, eventuell, womöglich, wahrscheinlich, vermutlich, wohl, voraussichtlich, möglich,
    könne, dürfe, mag, möge, gegebenenfalls, sicherlich, denkbar]
  necessity-words: [müssen, muss, muß, müsste, sollen, sollte, sollten, brauchen, nötig, notwendig, müsse, solle,
    erforderlich]
  hearsay-words: [angeblich, mutmaßlich, vermeintlich, offenbar, anscheinend, scheinbar, vorgeblich, demnach,
    augenscheinlich, gerüchteweise]
  hearsay-prepositions: [laut, zufolge, gemäß]
  hedges: [fast, beinahe, nahezu, teilweise, teils, früher, einst, ehemals, ursprünglich, zunächst, anfangs,
    fälschlich, fälschlicherweise, irrtümlich, vergeblich, erfolglos, manchmal, gelegentlich, meist, meistens, oft,
    häufig, normalerweise, weitgehend, hoffentlich, theoretisch, vorübergehend, mehr, größtenteils, überwiegend,
    hauptsächlich, zumeist, mitunter, zeitweise, vorerst, vorläufig, bisher, bislang, damals, eigentlich, praktisch,
    annähernd, halb, eher, gewöhnlich, üblicherweise, idealerweise, vergebens, umsonst, zuweilen, lieber, allein]
  connectives: [auch, jedoch, aber, allerdings, außerdem, zudem, ferner, daher, deshalb, deswegen, also, somit,
    folglich, dennoch, trotzdem, dann, doch, zwar, hingegen, dagegen, indes, indessen, nämlich, ebenfalls,
    übrigens, ja, eben, denn, dabei, stattdessen, sowohl, ebenso, schließlich, andererseits, einerseits, wiederum,
    vielmehr, überdies, jedenfalls, immerhin, gleichwohl, nichtsdestotrotz, demgegenüber, insbesondere,
    beispielsweise, z.B., darum, demzufolge, dementsprechend, infolgedessen, hierbei, ihrerseits, seinerseits, sodann,
    leider, mal, halt, natürlich, zusätzlich, daraufhin, tatsächlich, freilich, ohnehin]
  degree-words: [so, ebenso, genauso]
  comparison-markers: [als, wie, für]
  role-markers: [als, für]
  standard-markers: [als]
  comparative-words: [mehr, weniger, anders, ander]
  false-comparatives: [später, früher, weiter]

  factual-markers: [weil, da, obwohl, obgleich, obschon, wenngleich, während, nachdem, als, seit, seitdem, indem,
    zumal, wobei, weshalb, wodurch, sodass, wohingegen, wie, wo, weswegen, woraufhin, wofür, womit, denn]
  circumstance-markers: [weil, da, indem, nachdem, bevor, ehe, als, bis, seit, seitdem, um, damit, ohne, obwohl]
  causal-markers: [weil, da]
  comment-markers: [wie]
  temporal-markers: [sobald, solange, bis]
  conditional-markers: [wenn, falls, sofern, soweit, vorausgesetzt, insofern, angenommen, gesetzt, außer, je]
  purpose-markers: [um, damit, zu]
  negative-markers: [ohne, statt, anstatt, anstelle]
  neutral-markers: [bevor, ehe, ob]
  adjunct-markers: [ohne, um, statt, anstatt, weil, obwohl, indem, nachdem, bevor, wenn, falls, während, sodass]
  question-markers: [ob]
  complementisers: [dass, daß]
  relative-pronouns: [der, die, das, den, dem, denen, dessen, deren, welcher, welche, welches, welchen, welchem]
  relative-adverbs: [wo, wohin, woher, wobei, wodurch, womit, worin, wonach, warum, weshalb, wie, wofür, wovon,
    worauf, worüber, woran, wozu, wogegen, woraus, weswegen, woraufhin]
  locating-adverbs: [wo]

  additive-conjunctions: [und, sowie, sowohl, als, wie]
  disjunctions: [oder, entweder, beziehungsweise, bzw.]
  negative-conjunctions: [weder, noch]
  corrective-conjunctions: [sondern, aber]

  concessive-conjunctions: [obwohl, obgleich, obschon, wenngleich]
  restricting-prepositions: [in, bei, unter, für]
  temporal-prepositions: [während, seit]
  place-prepositions: [in]
  locating-prepositions: [in, im, an, am, auf, bei]
  partner-prepositions: [mit, gegen, von]
  genitive-prepositions: [von]
  exceptive-prepositions: [außer, ausgenommen, abgesehen, statt, anstatt, anstelle, ausschließlich]
  conditional-prepositions: [vorbehaltlich]
  privative-prepositions: [ohne]
  example-prepositions: [wie, einschließlich]
  example-adverbs: [darunter, davon, etwa, beispielsweise, insbesondere, besonders, namentlich, z.B., meist, auch]
  pronominal-adverbs: [dabei, dadurch, dafür, dagegen, damit, danach, daran, darauf, daraus, darin, darüber, darum,
    darunter, davon, davor, dazu]
  linking-pronominal-adverbs: [dabei, damit, dagegen, dazu, darum, danach]
  resumptive-adverbs: [so, dann]
  litotes-adverbs: [zuletzt, selten]
  volition-auxiliaries: [wollen, möchte, möchten]
  purpose-prepositions: [für]
  phrase-connectives: [auch, doch, aber, jedoch, allerdings, also, insbesondere, ebenfalls, beispielsweise, darunter]
  prepositional-adverbs: [zusammen, gemeinsam, kurz, lange, unmittelbar, gleich, direkt, bald]
  focus-particles: [nur, bloß, lediglich, ausschließlich, erst, sogar, etwa, rund, ungefähr, mindestens, höchstens,
    gerade]
  time-particles: [bereits, schon, noch, spätestens, frühestens, praktisch, fast]
  sequence-markers: [nachdem]
  request-words: [bitte, gefälligst]
