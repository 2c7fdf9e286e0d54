version: 1
doc: German words of negation, quantity, modality and connection. `rules/analysis/lexicons` explains the lists.

lexicons:
  added-words: {is: ist, has: hat}
  dummy-subjects: [es]
  clitics: [sich]

  negators: [nicht, nie, niemals, nirgends, nirgendwo, keineswegs, keinesfalls, mitnichten, nimmer, weder]
  negative-words: [kein, keine, keinen, keinem, keiner, keines, keins, keinerlei, niemand, niemanden, niemandem, nichts]
  downward-words: [wenig, wenige, wenigen, weniger, kaum, selten, höchstens, schwerlich]
  restrictors: [nur, bloß, lediglich, allein, ausschließlich]
  universal-words: [all, alle, allen, aller, alles, jeder, jede, jeden, jedem, jedes, jeglich, sämtlich, meist,
    meisten, irgendein, jedermann]
  selecting-adjectives: [erst, erste, ersten, erster, erstes, zweite, zweiten, letzt, letzte, letzten, letzter, einzig,
    einzige, einzigen, nächste, nächsten, gleich, selb]
  privative-words: [ehemalig, früher, einstig, damalig, vormalig, angeblich, mutmaßlich, vermeintlich, vermutlich,
    falsch, gefälscht, künftig, zukünftig, möglich, potenziell, potentiell, sogenannt, selbsternannt, fiktiv,
    scheinbar, designiert, stellvertretend]
  definite-words: [der, dieser, jener, mein, dein, sein, ihr, unser, euer]

  possibility-words: [können, kann, könnte, könnten, dürfen, dürfte, mögen, würde, würden, wäre, wären, hätte, hätten,
    vielleicht, möglicherweise, eventuell, womöglich, wahrscheinlich, vermutlich, wohl, voraussichtlich, möglich]
  necessity-words: [müssen, muss, muß, müsste, sollen, sollte, sollten, brauchen, nötig, notwendig]
  hearsay-words: [angeblich, mutmaßlich, vermeintlich, offenbar, anscheinend, scheinbar, vorgeblich, demnach]
  hearsay-prepositions: [laut, zufolge]
  hedges: [fast, beinahe, nahezu, teilweise, teils, früher, einst, ehemals, ursprünglich, zunächst, anfangs,
    fälschlich, fälschlicherweise, irrtümlich, vergeblich, erfolglos, manchmal, gelegentlich, meist, meistens, oft,
    häufig, normalerweise, weitgehend, hoffentlich, theoretisch, vorübergehend, mehr]
  connectives: [auch, jedoch, aber, allerdings, außerdem, zudem, ferner, daher, deshalb, deswegen, also, somit,
    folglich, dennoch, trotzdem, dann, so, doch, zwar, hingegen, dagegen, indes, indessen, nämlich, ebenfalls,
    übrigens, ja, eben, denn, dabei, stattdessen, sowohl]

  factual-markers: [weil, da, obwohl, obgleich, obschon, wenngleich, während, nachdem, als, seit, seitdem, indem,
    zumal, wobei, weshalb, wodurch, sodass, wohingegen, wie, wo]
  causal-markers: [weil]
  temporal-markers: [sobald, solange, bis]
  conditional-markers: [wenn, falls, sofern, soweit, vorausgesetzt]
  purpose-markers: [um, damit, zu]
  negative-markers: [ohne, statt, anstatt]
  neutral-markers: [bevor, ehe, ob]
  adjunct-markers: [ohne, um, statt, anstatt, weil, obwohl, indem, nachdem, bevor]
  question-markers: [ob]
  complementisers: [dass, daß]
  relative-pronouns: [der, die, das, den, dem, denen, dessen, deren, welcher, welche, welches, welchen, welchem]
  relative-adverbs: [wo, wohin, woher, wobei, wodurch, womit, worin, wonach, warum, weshalb, wie]

  additive-conjunctions: [und, sowie, sowohl, als, wie]
  disjunctions: [oder, entweder, beziehungsweise, bzw.]
  negative-conjunctions: [weder, noch]
  corrective-conjunctions: [sondern, aber]

  place-prepositions: [in]
  genitive-prepositions: [von]
  exceptive-prepositions: [außer, ausgenommen, abgesehen]
  example-prepositions: [wie, einschließlich]
