version: 1
doc: What `atomic`, `stanford` and `props` need to know of Dutch.

patterns:
  existential: {lemma: zijn, has: {via: advmod|expl, form: er}}

lexicons:
  reciprocal-verbs: [vechten, strijden, trouwen, botsen, fuseren]
  comitative-prepositions: [met]
  have-forms: {"": heeft, Sing: heeft, Plur: hebben}

  existential-words: [er]
  agent-prepositions: [door]
  outcome-markers: [als, indien, omdat, doordat, hoewel, om, terwijl]
  copular-verbs: [zijn]
  source-verbs: [lijken, schijnen, blijken, uitzien]
  part-adjectives: [noordelijk, zuidelijk, oostelijk, westelijk, landelijk, vroeg, laat, ander, overig, heel]
  owners: {mijn: ik, jouw: jij, uw: u, zijn: hij, haar: zij, ons: wij, onze: wij, hun: zij}

  indirect-speech-verbs: [zeggen, vertellen, melden, beweren, denken, geloven, menen, vermoeden]
  proportional-words: [meeste, helft, meerderheid]
  negative-prepositions: [zonder]
  comparative-markers: [dan]
  free-choice-words: [willekeurig, eender]
  existential-determiners: [enkele, sommige, enige, verscheidene, meerdere]
  institution-nouns: [bank, universiteit, republiek, golf, slag, verdrag, hertog, graaf]
