version: 1
doc: In UD, content words are heads. Other schemes put prepositions, copulas and auxiliaries above them.
include: rules/conversion/labels
tested-with: en/conversion/clearnlp

marks:
  takes-over: Is to take the place of its head, which then depends on it by this label.

patterns:
  stays-head:
    doc: No dependent has been chosen to take its place.
    lacks: {is: takes-over}

rules:
  - id: promote-content-word
    stage: promotion
    doc: From the top down, so that a chain of function words ends up under one content word.
    match:
      function: {not: takes-over}
      content: {from: function, is: takes-over}
    do:
      - unlink: {from: function, to: content}
      - move-heads: {from: function, to: content}
      - move-dependents: {from: function, to: content, via: {not: fixed}}
      - attach: {node: function, to: content, as: "{content.takes-over}"}
      - unset: {content: takes-over}
    examples:
      - tree: "[nsubj Ada/PROPN] was/AUX/be [prep in/ADP [pobj Rome/PROPN]]"
        edges: ["ROOT -root-> Rome", "Rome -nsubj-> Ada", "Rome -cop-> was", "Rome -case-> in"]
