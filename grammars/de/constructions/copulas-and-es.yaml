version: 1
doc: The subjects of clauses with "sein" or an empty "es".
tested-with: de/analysis
stage: repair

rules:
  - id: existence
    doc: In "es gibt" the pronoun is the subject, and the thing that exists is the object.
    match:
      verb: {lemma: geben, lacks: obj|iobj}
      es: {from: verb, via: expl, form: es}
      thing: {from: verb, via: nsubj}
    do:
      - relabel: {from: verb, to: thing, as: obj}
      - relabel: {from: verb, to: es, as: nsubj}
    examples:
      - tree: "[expl Es] gibt/VERB/geben [nsubj Streit]"
        edges: [gibt -nsubj-> Es, gibt -obj-> Streit]

  - id: placeholder
    doc: The "es" of "es folgten Proteste" only fills the place before the verb.
    match:
      verb: {has: nsubj}
      es: {from: verb, via: expl, form: es, is: clause-initial}
    do:
      - relabel: {from: verb, to: es, as: discourse}
    examples:
      - tree: "[expl Es] folgten/VERB [nsubj Proteste]"
        edges: folgten -discourse-> Es
