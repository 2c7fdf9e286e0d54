version: 1
doc: What parsers of Portuguese often draw wrongly.
tested-with: pt/facts
stage: repair

rules:
  - id: dative-as-object
    doc: An object has no preposition, so a phrase with one is an oblique.
    match:
      noun: {via: obj, upos: [NOUN, PROPN], has: {via: case, upos: ADP}, lacks: nummod}
      verb: {to: noun, via: obj}
    do:
      - relabel: {from: verb, to: noun, as: obl}
    examples:
      - tree: "[nsubj Ada/PROPN] gosta/VERB [obj [case de/ADP] gatos/NOUN]"
        edges: gosta -obl-> gatos
