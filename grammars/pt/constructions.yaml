version: 1
doc: What Portuguese has of its own.
tested-with: pt/facts

rules:
  - id: ha
    doc: In "há dois anos" the verb is a preposition.
    before: modifier-of-verb
    match:
      ha: {form: [há, havia], via: advcl|xcomp|acl|parataxis|obl|nmod|advmod, lacks: ccomp|csubj|mark}
      period: {from: ha, via: obj|obl|nsubj|advmod, side: right, any: [time, {form: [muito, pouco]}]}
      head: {to: ha}
    do:
      - attach: {node: period, to: head, as: nmod}
      - attach: {node: ha, to: period, as: case}
      - set: {ha: {upos: ADP, lemma: "{ha.word}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] chegou/VERB [advcl há [obj [nummod dois] anos/NOUN/ano]]"
        gives: Ada; chegou há; dois anos
      - tree: "[nsubj Ada/PROPN] chegou/VERB [advcl há [obj pouco/PRON]]"
        gives: Ada; chegou há; pouco
