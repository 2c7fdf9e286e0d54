version: 1
doc: Clauses that have the wrong label, or hang on the wrong word.
tested-with: de/facts
stage: repair

rules:
  - id: subjectless-complement
    doc: An infinitive with "zu" has the subject of its governor, whichever label it was given.
    match:
      clause: {via: ccomp, is: infinitive, lacks: [nsubj, {via: mark, form: {not: zu}}]}
      verb: {to: clause, has: {via: nsubj, form: {not: es}}}
    do:
      - relabel: {from: verb, to: clause, as: xcomp}
    examples:
      - tree: "[nsubj Ada/PROPN] plant/VERB/planen [ccomp [mark zu/PART] gehen/VERB/VerbForm=Inf]"
        edges: plant -xcomp-> gehen
