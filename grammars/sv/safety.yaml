version: 1
doc: The safety words of Swedish.
include: universal/safety/words
tested-with: sv/facts

# A verb that seems to have no subject is misparsed.
disable: dropped-subject

add-to-lexicons:
  added-words: {is: är, has: har}
  added-lemmas: {is: vara, has: ha}
  negators: [inte, aldrig, ej, icke, ingalunda]
  negative-words: [ingen, inget, inga, ingenting]
  downward-words: [sällan, knappast, knappt]
  restrictors: [bara, endast, enbart]
  privative-prepositions: [utan]
  exceptive-prepositions: [utom, förutom]
  additive-conjunctions: [och, samt]
  disjunctions: [eller]
  negative-conjunctions: [varken]
  corrective-conjunctions: [men, utan]
  conditional-markers: [om, ifall, såvida, förutsatt]
  conditional-prepositions: [händelse, villkor]
  temporal-markers: [när, medan]
  factual-markers: [eftersom, därför, trots, fastän, sedan, efter]
  purpose-markers: [för]
  neutral-markers: [än, innan, tills, som]
  complementisers: [att]
  question-markers: [om, huruvida]
  possibility-words: [kunna, kanske, möjligen, troligen, förmodligen]
  necessity-words: [måste, böra]
  hedges: [nästan, delvis]
  hearsay-words: [påstått, lär, tydligen]
  hearsay-prepositions: [enligt]
  speech-words: [säga, berätta, hävda, påstå, uppge, meddela, förklara, skriva, svara, anklaga]
  belief-words: [tro, anse, tycka, mena, anta, hoppas, befara, misstänka]
  denial-words: [förneka, neka, avvisa, bestrida, dementera, tvivla, falsk, myt, myter]

rules:
  - id: past-as-participle
    doc: Before a definite noun, a participle needs an article. Without one, the form is a past, and the noun its object.
    match:
      verb: {via: amod, side: left, form: {regex: ".+(de|te)"}, has: {via: obl|nsubj, side: left, lacks: case}}
      object: {to: verb, is: {via: root}, Definite: Def, lacks: det|cop|nmod:poss}
    do:
      - attach: {node: verb, as: root}
      - move-dependents: {from: object, to: verb, via: conj|punct|obl|advmod|advcl|mark}
      - attach: {node: object, to: verb, as: obj}
      - set: {verb: {upos: VERB, VerbForm: Fin, Tense: Past}}
    examples:
      - tree: "[amod [obl revisorn] kontrollerade] räkenskaperna/NOUN/Definite=Def"
        gives: revisorn; kontrollerade; räkenskaperna

  - id: subject-as-oblique
    doc: A finite verb has a subject. If no other is found, it is the bare noun just before the verb.
    match:
      verb: {via: root, VerbForm: Fin, lacks: nsubj|csubj|expl}
      noun: {from: verb, via: obl, just-before: verb, lacks: case, upos: [NOUN, PROPN]}
    do:
      - relabel: {from: verb, to: noun, as: nsubj}
    examples:
      - tree: "[obl läraren] rättade/VERB/VerbForm=Fin [obj proven]"
        gives: läraren; rättade; proven

examples:
  - tree: "[nsubj Ada/PROPN] sjunger/VERB [advmod inte]"
    gives: {reads: Ada; sjunger inte, negated: yes}
  - tree: "[nsubj Ada/PROPN] sjunger/VERB [conj [cc eller] dansar/VERB]"
    gives: Ada; dansar [embedded]
  - tree: "[nsubj Ada/PROPN] sjunger/VERB [advcl [mark om] [nsubj Bo/PROPN] dansar]"
    gives: Ada; sjunger [condition]
