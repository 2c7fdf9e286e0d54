version: 1
doc: Clauses that hold only under a condition. `embedding` has found the conditional clauses.
tested-with: en/facts
stage: stance

rules:
  - id: consequence
    doc: A clause that depends on a condition is not stated either.
    match:
      condition: {is: conditional}
      clause: {to: condition, via: advcl}
    do:
      - scope: {node: clause, kind: condition, text: {subtree: condition}}
    examples:
      - tree: "[advcl [mark if] [nsubj it/PRON] rains] [nsubj we/PRON] leave/VERB [obj town]"
        gives: we; leave; town [condition]

  - id: unconditional-clause
    doc: A clause that the condition does not reach still has the other contexts of its main clause.
    match:
      clause: {is: unconditional}
      governor: {to: clause, via: advcl|conj|parataxis}
      condition: {from: governor, via: advcl, is: conditional}
    do:
      - scope: {node: clause, under: governor, besides: condition}
    examples:
      - tree: >-
          [nsubj Ada/PROPN] says/VERB/say [ccomp [advcl [mark although] [nsubj it/PRON] rains] [nsubj we/PRON] go
          [advcl [mark if] [nsubj Bo] asks]]
        gives: it; rains [attribution]

  - id: verbless-condition
    doc: As in "if necessary" or "when warm".
    match:
      condition:
        via: advcl
        not: predicate
        has: {via: mark|advmod, side: left, word: {in: [conditional-markers, temporal-markers]}}
      clause: {to: condition, via: advcl}
    unless:
      - {clause: {is: past}, condition: {lacks: {via: mark, word: {in: conditional-markers}}}}
    do:
      - scope: {node: clause, kind: condition, text: {subtree: condition}}
    examples:
      - tree: "[nsubj wax] melts/VERB [advcl [advmod when] warm/ADJ]"
        gives: wax; melts when; warm [condition]
      - tree: "[nsubj Ada/PROPN] left/VERB/Tense=Past [advcl [advmod when] young/ADJ]"
        fires: no

  - id: lone-condition
    doc: A sentence may be nothing but a clause with "if" or "whether", or an alternative to the one before.
    match:
      clause:
        via: root
        has: {via: mark|cc, side: left, word: {in: [conditional-markers, question-markers, disjunctions]}}
    do:
      - scope: {node: clause, kind: condition, text: {subordinators: clause}}
    examples:
      - tree: "[mark if] [nsubj it/PRON] rained/VERB"
        gives: it; rained [condition]

  - id: conditional-phrase
    doc: As "in case of fire", or an opening "without" where the clause is not in the past.
    match:
      preposition: {via: case, word: {in: [conditional-prepositions, privative-prepositions]}}
      phrase: {to: preposition, via: case}
      clause: {to: phrase, via: obl, is: predicate}
    any:
      - preposition: {word: {in: conditional-prepositions}}
      - preposition: {word: {in: privative-prepositions}}
        clause: {after: phrase, any: [{not: past}, {marks: {modality: present}}]}
        unless:
          - subject: {from: clause, via: nsubj, before: phrase}
    do:
      - scope: {node: clause, kind: condition, text: {subtree: phrase}}
    examples:
      - tree: "[obl [case without] rain] [nsubj crops] fail/VERB"
        gives: crops; fail without; rain [condition]
      - tree: "[nsubj crops] fail/VERB [obl [case barring] rain]"
        gives: crops; fail barring; rain [condition]
      - tree: "[obl [case without] rain] [nsubj crops] [aux could/Tense=Past] fail/VERB"
        gives: crops; could fail without; rain [condition]
      - tree: "[nsubj Ada/PROPN] [obl [case without] fear] dives/VERB"
        fires: no
