version: 1
doc: Conditions that have no conjunction.
tested-with: de/facts
stage: repair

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

  - id: conditional-noun
    doc: As "im Falle eines Streiks" or "unter der Bedingung, dass". In the past such a phrase names a real case.
    stage: stance
    match:
      noun: {form: {in: conditional-nouns}, has: [{via: case, lemma: [in, für, unter]}, nmod|acl]}
      clause: {to: noun, via: obl, is: predicate}
    unless:
      - {clause: {is: past}, noun: {lacks: acl}}
    do:
      - scope: {node: clause, kind: condition, text: {subtree: noun}}
    examples:
      - tree: "[obl [case im/ADP/in] Falle [nmod [det eines] Streiks]] ruht/VERB [nsubj Arbeit]"
        gives: Arbeit; ruht; im Falle eines Streiks [condition]

  - id: condition-on-adverb
    doc: In "nur dann, wenn" the clause is the condition of the verb.
    match:
      clause: {via: advcl|acl, has: {via: mark, word: {in: [conditional-markers, temporal-markers]}}}
      adverb: {to: clause, via: advcl|acl, upos: ADV, lacks: cop}
      verb: {to: adverb, via: advmod}
    do:
      - attach: {node: clause, to: verb, as: advcl}
    examples:
      - tree: "[nsubj Ada/PROPN] kommt/VERB [advmod dann [advcl [mark wenn] [nsubj es/PRON] taut]]"
        gives: Ada; kommt [condition]

  - id: concessive-wenn
    doc: After "auch wenn" or "selbst wenn" the main clause holds either way.
    match:
      wenn: {via: mark, form: wenn, previous: {form: [auch, selbst, sogar], is: clause-initial}}
    do:
      - set: {wenn: {form: auch wenn, lemma: auch wenn}}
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

patterns:
  interrogative: {form: [wo, wann, wer, was, wen, wem, wohin, woher]}
