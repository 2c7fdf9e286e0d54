version: 1
doc: Where quotations begin and end, and who speaks them. The resolver then knows who "I" is.
include: rules/entities/inventory
tested-with: en/entities
stage: links

patterns:
  speech-tag:
    doc: A verb of saying with its `speaker`, and a quotation mark.
    match:
      verb: {word: {in: speech-words}}
      speaker: {from: verb, via: nsubj, marks: {mention: [name, description, pronoun, dropped]}, not: coordinated}
      mark: {is: quotation-mark}

rules:
  - id: quotation-mark
    doc: An apostrophe is none.
    match:
      mark: {form: {in: quotation-marks}, via: {not: case}}
    do:
      - mark: {mark: quotation-mark}
    examples:
      - tree: '[punct “] Yes/INTJ [punct ”]'
        marks: {“: quotation-mark}

  - id: speaker-before-quotation
    doc: 'As in: Cole said, "I left".'
    use: speech-tag
    match:
      mark: {after: [verb, speaker], any: [{just-after: verb}, {previous: {form: [",", ":"]}}]}
    unless:
      - other: {upos: VERB, after: verb, before: mark}
    do:
      - set: {speaker: {speaks: next}}
    examples:
      - tree: '[nsubj Cole/PROPN] said/VERB/say [ccomp [punct "] [nsubj I/PRON] left]'
        then: '[nsubj [nmod:poss My/PRON] son] stayed [punct "]'
        refers: ["I = Cole", "My son = Cole's son"]
      - tree: '[nsubj Cole/PROPN] told/VERB/tell [obj Ada/PROPN] [punct :] [ccomp [punct "] [nsubj I/PRON] left
          [punct "]]'
        refers: "I = Cole"
      - tree: '[nsubj Cole/PROPN] said/VERB/say [ccomp [nsubj Ada/PROPN] sang [punct :] [ccomp [punct "]
          [nsubj I/PRON] left [punct "]]]'
        refers: "I = ?"
        fires: no

  - id: speaker-after-quotation
    doc: 'As in: "I left", said Cole.'
    use: speech-tag
    match:
      verb: {lacks: {via: ccomp|xcomp, side: right}}
      mark: {before: [verb, speaker], any: [{next: {form: ","}}, {previous: {upos: PUNCT}}]}
    unless:
      - other: {upos: VERB, after: mark, before: verb}
    do:
      - set: {speaker: {speaks: previous}}
    examples:
      - tree: '[ccomp [punct "] [nsubj I/PRON] sold [obj [det the] farm] [punct ,] [punct "]]
          [nsubj Cole/PROPN] said/VERB/say'
        refers: "I = Cole"
      - tree: '[ccomp [punct "] [nsubj I/PRON] left [punct "]] [punct ,] said/VERB/say [nsubj Cole/PROPN]'
        refers: "I = Cole"
      - tree: '[ccomp [punct "] [nsubj I/PRON] left [punct "]] [punct ,] sang/VERB [nsubj Ada/PROPN] [parataxis
          [nsubj Cole/PROPN] said/VERB/say]'
        refers: "I = ?"
        fires: no
