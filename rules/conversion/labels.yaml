version: 1
doc: Labels that only have another name in UD.
include: rules/conversion/stages

lexicons:
  renamed-labels: {}

rules:
  - id: rename-label
    doc: A label that the lexicon lists gets its name in UD.
    stage: labels
    match:
      head: {}
      word: {from: head}
    do:
      - relabel: {from: head, to: word, as: "{renamed-labels[word.label]}"}
    examples:
      - tree: "[nsubj cats] chase [dobj mice/NOUN]"
        tested-with: universal/conversion/ud-v1
        edges: ["chase -obj-> mice", "chase -nsubj-> cats"]
