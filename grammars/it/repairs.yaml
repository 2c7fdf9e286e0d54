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
