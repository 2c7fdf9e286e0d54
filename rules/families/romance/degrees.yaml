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

  - id: infinitive-of-superlative
    doc: Who became "el primer piloto del país en volar" was not the first pilot of the country.
    match:
      marker: {via: mark, word: {in: ranking-markers}, next: {VerbForm: Inf}}
      clause: {to: marker, is: {via: advcl|acl|xcomp}, not: set-off}
      noun: {before: marker, upos: NOUN, is: [ranked, {via: obj|obl|xcomp|root|nsubj|appos}], not: time}
    any:
      - clause: {from: noun, via: nmod+ acl}
      - verb: {to: noun, before: noun, upos: VERB, has: {via: advcl|xcomp, same: clause}}
    do:
      - attach: {node: clause, to: noun, as: acl}
    examples:
      - tree: >-
          [nsubj Bo/PROPN] vio/VERB [obj [det el] [amod primer] barco [nmod [case de] Ica/PROPN
          [acl [mark en] zarpar/VERB/VerbForm=Inf]]]
        edges: barco -acl-> zarpar
      - tree: "[nsubj Bo/PROPN] vio/VERB [obj [det el] [amod primer] barco] [advcl [mark en] zarpar/VERB/VerbForm=Inf]"
        gives: Bo; vio; el primer barco en zarpar
