version: 1
doc: Conditions that have no conjunction.
tested-with: de/facts
stage: repair

marks:
  concessive: A conjunction of condition whose main clause holds either way.

add-to-patterns:
  condition: {not: {has: {via: mark, is: concessive}}}

rules:
  - id: conditional-formula
    doc: As "es sei denn", or "vorausgesetzt" before a comma. Parsers draw them in many ways.
    stage: stance
    match:
      word: {form: [denn, vorausgesetzt, angenommen, gesetzt]}
      clause: {to: word, via: any*, is: {via: root}}
    any:
      - word: {form: denn, previous: {form: sei}}
      - word: {form: {not: denn}, lacks: aux, is: clause-initial, next: {form: [",", den]}}
    do:
      - scope: {node: clause, kind: condition, text: {subtree: word}}
    examples:
      - tree: "[nsubj Ada/PROPN] kommt/VERB [advcl [punct ,] vorausgesetzt [punct ,] [ccomp [nsubj es/PRON] taut]]"
        gives: Ada; kommt [condition]
      - tree: >-
          [nsubj Ada/PROPN] kommt/VERB [advcl [punct ,] [nsubj es/PRON] sei [advmod denn] [ccomp [nsubj es/PRON]
          friert]]
        never: Ada; kommt

  - id: concessive-wenn
    doc: After "auch wenn" or "selbst wenn" the main clause holds either way.
    match:
      wenn: {via: mark, form: wenn, previous: {form: [auch, selbst, sogar], is: clause-initial}}
    do:
      - mark: {wenn: concessive}
    examples:
      - tree: "[advcl [advmod Auch] [mark wenn] [nsubj es/PRON] taut] kommt/VERB [nsubj Ada/PROPN]"
        gives: [Ada; kommt, "es; taut [embedded]"]

  - id: free-choice
    doc: A clause with "wo immer" or "wer auch immer" speaks of any case, and states none.
    stage: stance
    match:
      immer: {form: immer, previous: {any: [interrogative, {form: auch, previous: {is: interrogative}}]}}
      clause: {to: immer, via: "any? advmod|fixed", is: [predicate, {via: advcl|acl|csubj|ccomp}]}
    do:
      - scope: {node: clause, kind: condition, text: {word: immer}}
    examples:
      - tree: "[advcl [advmod Wo] [advmod immer] [nsubj Ada/PROPN] singt/VerbForm=Fin] jubelt/VERB [nsubj man/PRON]"
        gives: Ada; singt; immer [condition]
      - tree: "[advcl [advmod Wo] [advmod auch] [advmod immer] [nsubj sie/PRON] singt] jubelt/VERB [nsubj man/PRON]"
        never: sie; singt; immer

patterns:
  interrogative: {form: [wo, wann, wer, was, wen, wem, wohin, woher]}
