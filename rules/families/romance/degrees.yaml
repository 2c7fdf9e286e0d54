version: 1
doc: A superlative or a "tan … que" is true only with the phrase that completes it.
tested-with: es/facts
stage: repair

rules:
  - id: range-of-superlative
    doc: '"La ciudad más grande en la costa" or "después de Lima" is not the largest of all.'
    match:
      noun: {has: cop, upos: NOUN, is: ranked}
      phrase: {from: noun, via: obl, side: right, has: case}
    unless:
      - phrase: {is: set-off, lacks: {via: case, word: {in: sequence-markers}}}
    do:
      - relabel: {from: noun, to: phrase, as: nmod}
    examples:
      - tree: "[nsubj Ica/PROPN] [cop es] [det la] [amod mayor] ciudad/NOUN [obl [case tras] Lima/PROPN]"
        never: Ica; es; la mayor ciudad
      - tree: "[nsubj Ica/PROPN] [cop es] [det la] [amod mayor] ciudad/NOUN [obl [punct ,] [case con] [det un] puerto]"
        fires: no

  - id: graded-participle
    doc: In "el libro más leído en Lima" the participle is an adjective, and says nothing by itself.
    after: participle-tagged-as-adjective
    match:
      degree: {via: advmod, side: left, form: {in: selecting-adjectives}}
      participle: {to: degree, VerbForm: Part, is: {via: acl}, lacks: aux|cop|nsubj, not: set-off}
      noun: {to: participle}
    do:
      - relabel: {from: noun, to: participle, as: amod}
    examples:
      - tree: "[det el] libro/NOUN [acl [advmod más] leído/VERB/VerbForm=Part [obl [case en] Lima/PROPN]]"
        never: el libro; más leído en; Lima

  - id: clause-of-result
    doc: What is "tan seco que nada crece" is not just "tan seco".
    match:
      degree: {via: advmod, form: {in: result-adverbs}}
      adjective: {to: degree, upos: ADJ}
      clause: {from: adjective, via: csubj|ccomp|advcl, side: right, has: {via: mark, word: {in: complementisers}}}
    do:
      - relabel: {from: adjective, to: clause, as: acl}
      - mark: {clause: restrictive}
    examples:
      - tree: "[nsubj Ica/PROPN] [cop es] [advmod tan] seca/ADJ [csubj [mark que] [nsubj nada/PRON] crece]"
        gives: Ica; es; tan seca que nada crece
