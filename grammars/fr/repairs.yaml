version: 1
doc: What parsers of French often draw wrongly.
tested-with: fr/facts
stage: repair

rules:
  - id: time-as-subject
    doc: A time before a subject pronoun is no second subject.
    before: second-subject
    match:
      pronoun: {via: nsubj, upos: PRON, PronType: Prs}
      verb: {to: pronoun}
      noun: {from: verb, via: nsubj, before: pronoun, is: time}
    do:
      - relabel: {from: verb, to: noun, as: obl}
    examples:
      - tree: "[nsubj Jeudi] [nsubj il/PRON/PronType=Prs] part/VERB"
        gives: il; part; Jeudi

  - id: emphatic-pronoun
    doc: '"Eux-mêmes" stresses the subject, and is no argument.'
    stage: repair
    match:
      pronoun: {via: obl, form: {regex: ".+-mêmes?"}, lacks: case}
      verb: {to: pronoun}
    do:
      - relabel: {from: verb, to: pronoun, as: discourse}
    examples:
      - tree: "[nsubj Ada/PROPN] vit/VERB [obl elle-même/PRON] [obl [case à] Lyon/PROPN]"
        gives: Ada; vit à; Lyon

  - id: au-cas-ou
    doc: '"Au cas où" is a conjunction, wherever the parser hangs its clause.'
    stage: repair
    match:
      cas: {form: cas, via: obl, next: {form: où}}
      ou: {just-after: cas}
      clause: {to: ou, is: {via: advcl|acl}}
    optional:
      verb: {to: cas}
    do:
      - attach: {node: clause, to: verb, as: advcl}
      - attach: {node: cas, to: clause, as: mark}
      - attach: {node: ou, to: cas, as: fixed}
    examples:
      - tree: "[advcl [obl [case Au] cas] [obl où/PRON] [nsubj Bo/PROPN] viendrait] [nsubj Ada/PROPN] partira/VERB"
        gives: Ada; partira [condition]
