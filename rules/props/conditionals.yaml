version: 1
doc: A word like "if" or "because" becomes a predicate of the two clauses that it joins.
tested-with: en/props
stage: conversions

rules:
  - id: conditional
    doc: That the outcome depends on the condition is stated, even where neither clause is.
    match:
      main: {is: predicate}
      clause: {from: main, via: advcl, shared: no, is: predicate}
      link: {from: clause, via: mark, word: {in: outcome-markers}}
    unless:
      - second: {from: clause, via: "mark fixed?", besides: link, upos: {not: PART}, form: {not: {in: complementisers}}}
    all:
      focus: {from: clause, via: "mark? advmod", just-before: link}
      rest: {from: clause, via: mark, upos: {not: PART}}
      beyond: {from: main, via: conj, after: clause, under: {same: main, before: clause}, has: {via: subj|obj, shared: no}}
    do:
      - move-heads: {from: main, to: link}
      - move-dependents: {from: main, to: link, via: mark|cc}
      - unlink: {from: clause, to: link}
      - attach: {node: focus, to: link, as: fixed}
      - attach: {node: rest, to: link, as: fixed}
      - attach: {node: beyond, to: link, as: conj}
      - attach: {node: clause, to: link, as: condition}
      - attach: {node: main, to: link, as: outcome}
      - set: {link: {predicate: yes, top: "{main.top}"}}
      - unset: {main: top}
      - scope: {node: link, under: main, besides: clause}
    examples:
      - tree: "[nsubj I/PRON] [aux will] go/VERB [advcl [mark if] [nsubj it/PRON] rains]"
        edges: [if -condition-> rains, if -outcome-> go, ROOT -root-> if]
        gives: it rains; if; I will go
        never: I; go [condition]
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark as [fixed though/SCONJ]] [nsubj it/PRON] rained]"
        fires: no

  - id: stated-clauses
    doc: After "because" both clauses hold, so each gives a proposition too.
    match:
      link: {has: condition, word: {in: stating-markers}}
      clause: {from: link, via: condition|outcome}
    do:
      - mark: {clause: top}
    examples:
      - tree: "[nsubj I/PRON] left/VERB [advcl [mark because] [nsubj it/PRON] rained]"
        gives: [it rained; because; I left, I; left, it; rained]

  - id: conditional-proposition
    doc: The joining word with its condition and its outcome.
    stage: emit
    match:
      link: {is: top}
      condition: {from: link, via: condition}
      outcome: {from: link, via: outcome}
    emit:
      relation: {predicate-words: link}
      condition: {clause: condition}
      outcome: {clause: outcome}
    examples:
      - tree: "[nsubj I/PRON] go/VERB [advcl [advmod only] [mark if] [nsubj it/PRON] rains]"
        gives: it rains; only if; I go
