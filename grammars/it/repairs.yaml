version: 1
doc: What parsers of Italian often draw wrongly.
tested-with: it/facts
stage: repair

rules:
  - id: che-as-relative
    doc: A "che" that opens a relative clause without a subject is its subject, and no conjunction.
    match:
      verb: {via: "acl:relcl", lacks: [nsubj|csubj, {is: relative-pronoun, via: obj|obl}]}
      che: {from: verb, via: mark, form: che}
    do:
      - relabel: {from: verb, to: che, as: nsubj}
      - set: {che: {upos: PRON, PronType: Rel}}
    examples:
      - tree: "[det il] fiume/NOUN [acl:relcl [mark che] bagna/VERB/VerbForm=Fin [obj Roma/PROPN]]"
        gives: il fiume; bagna; Roma

  - id: oltre-before-number
    doc: In "occupa oltre cento persone" the word is part of the amount, and no preposition.
    match:
      oltre: {form: oltre, via: case, next: {upos: NUM}}
      amount: {to: oltre, lacks: {via: case, besides: oltre}, not: time}
      verb: {to: amount, via: obl|obj, lacks: {via: obj, besides: amount}}
    do:
      - relabel: {from: amount, to: oltre, as: advmod}
      - relabel: {from: verb, to: amount, as: obj}
    examples:
      - tree: "[nsubj Ada/PROPN] occupa/VERB [obl [case oltre] [nummod cento] persone]"
        gives: Ada; occupa; oltre cento persone
