version: 1
doc: Conjunctions that contain the word for "if" and set no condition.
tested-with: fr/facts
stage: repair

rules:
  - id: as-if
    doc: After "comme si" the main clause is stated, and the other is not.
    match:
      marker: {via: mark|fixed, word: {in: question-markers}, previous: {word: {in: comment-markers}}}
      as: {just-before: marker}
      clause: {to: marker, via: "mark fixed?"}
    do:
      - attach: {node: as, to: clause, as: mark}
      - attach: {node: marker, to: as, as: fixed}
      - mark: {as: idiomatic}
    examples:
      - tree: "[nsubj Ada/PROPN] agit/VERB [advcl [mark comme] [mark si] [nsubj Bo/PROPN] dormait/VERB/VerbForm=Fin]"
        gives: ["Ada; agit", "Bo; dormait [embedded]"]

  - id: even-if
    doc: So it is after "même si", which does not say whether the other holds.
    match:
      marker: {via: mark, word: {in: question-markers}}
      even: {word: {in: conceding-words}, any: [{just-before: marker, lacks: any}, {from: marker, via: fixed}]}
    do:
      - attach: {node: even, to: marker, as: fixed}
      - mark: {marker: idiomatic}
    examples:
      - tree: "[nsubj Ada/PROPN] sort/VERB [advcl [advmod même] [mark si] [nsubj Bo/PROPN] dort/VERB/VerbForm=Fin]"
        gives: ["Ada; sort", "Bo; dort [embedded]"]
      - tree: >-
          [nsubj Ada/PROPN] sale/VERB [advcl [mark si [fixed bien/ADV]] [nsubj Bo/PROPN] duerme/VERB/VerbForm=Fin]
        tested-with: es/facts
        gives: Ada; sale

  - id: even-before-if
    doc: Treebanks may make "même" the conjunction, and fix "si" to it.
    match:
      even: {via: mark, word: {in: conceding-words}, has: {via: fixed, word: {in: question-markers}}}
    do:
      - mark: {even: idiomatic}
    examples:
      - tree: "[nsubj Ada/PROPN] sort/VERB [advcl [mark même [fixed si/SCONJ]] [nsubj Bo/PROPN] dort/VERB/VerbForm=Fin]"
        gives: ["Ada; sort", "Bo; dort [embedded]"]
