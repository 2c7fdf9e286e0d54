version: 1
doc: Clauses that ClearNLP and UD analyse differently.
tested-with: en/conversion/clearnlp

stages:
  clauses: {after: phrases}
stage: clauses

patterns:
  tensed: {any: [{VerbForm: Fin}, {has: {via: [aux, cop], VerbForm: {not: [Inf, Part, Ger]}}}]}

rules:
  - id: object-and-its-predicate
    doc: In `made her happy` and `wants her to go`, the noun is the object of the first verb.
    match:
      verb: {upos: VERB}
      predicate: {from: verb, via: ccomp, side: right, not: tensed, lacks: {via: mark, upos: {not: PART}}}
      object: {from: predicate, via: nsubj}
    do:
      - attach: {node: object, to: verb, as: obj}
      - relabel: {from: verb, to: predicate, as: xcomp}
    examples:
      - tree: "made [ccomp [nsubj her/PRON] happy/ADJ]"
        edges: ["made -obj-> her", "made -xcomp-> happy"]

  - id: postponed-subject
    match:
      predicate: {upos: [ADJ, NOUN]}
      copula: {from: predicate, via: cop}
      it: {from: predicate, via: nsubj, form: it}
      clause: {from: predicate, via: [ccomp, xcomp], side: right}
    do:
      - relabel: {from: predicate, to: it, as: expl}
      - relabel: {from: predicate, to: clause, as: csubj}
    examples:
      - tree: "[nsubj it/PRON] is/AUX/be [acomp hard/ADJ] [xcomp [aux to/PART] sing]"
        edges: ["hard -expl-> it", "hard -csubj-> sing"]

  - id: clauses-side-by-side
    doc: ClearNLP makes the first of two main clauses a complement of the second.
    match:
      second: {via: root}
      first: {from: second, via: ccomp, side: left, lacks: mark}
      semicolon: {from: second, via: punct, form: ";", after: first, before: second}
    do:
      - attach: {node: first, as: root}
      - attach: {node: second, to: first, as: parataxis}
    examples:
      - tree: "[ccomp [nsubj cats] purr] [punct ;] [nsubj dogs] bark"
        edges: ["ROOT -root-> purr", "purr -parataxis-> bark"]
