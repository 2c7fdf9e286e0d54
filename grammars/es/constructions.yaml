version: 1
doc: What Spanish has of its own.
tested-with: es/facts

rules:
  - id: reflexive-as-particle
    doc: Some treebanks label "se" as a particle, others as an expletive.
    before: particle-verb
    match:
      verb: {}
      pronoun: {from: verb, via: compound, form: {in: clitics}}
    do:
      - relabel: {from: verb, to: pronoun, as: "expl:pv"}
    examples:
      - tree: "[nsubj Ada/PROPN] [compound:prt se/PRON] queja/VERB"
        edges: queja -expl:pv-> se

  - id: tener-que
    stage: polarity
    match:
      verb: {lemma: [tener, haber], has: {via: xcomp|ccomp, VerbForm: Inf, has: {via: mark|cc, form: [que, de]}}}
    do:
      - set: {verb: {modality: necessary}}
    examples:
      - tree: "[nsubj Ada/PROPN] tiene/VERB/tener [xcomp [mark que] salir/VERB/VerbForm=Inf]"
        marks: {tiene: modality=necessary}
