version: 1
doc: Clauses that ClearNLP and UD analyse differently.
include: rules/conversion/stages
tested-with: en/conversion/clearnlp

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
      clause: {from: predicate, side: right, any: [{via: [ccomp, xcomp]}, {via: advcl, has: {form: to, via: mark}}]}
    do:
      - relabel: {from: predicate, to: it, as: expl}
      - relabel: {from: predicate, to: clause, as: csubj}
    examples:
      - tree: "[nsubj it/PRON] is/AUX/be [acomp hard/ADJ] [xcomp [aux to/PART] sing]"
        edges: ["hard -expl-> it", "hard -csubj-> sing"]

  - id: in-order-to
    match:
      verb: {}
      order: {from: verb, via: [obl, nmod], form: order}
      in: {from: order, via: case, form: in, just-before: order}
      clause: {from: order, via: [acl, advcl, ccomp]}
    do:
      - attach: {node: clause, to: verb, as: advcl}
      - attach: {node: in, to: clause, as: mark}
      - move-dependents: {from: order, to: clause}
      - attach: {node: order, to: in, as: fixed}
    examples:
      - tree: "run [prep in/ADP [pobj order/NOUN [acl [aux to/PART] win]]]"
        edges: ["run -advcl-> win", "win -mark-> in", "in -fixed-> order"]

  - id: so-as-adverb
    doc: Without `that` or a verb of possibility, `so` opens a main clause and states no purpose.
    match:
      main: {}
      result: {from: main, via: advcl, side: right, has: nsubj}
      so: {from: result, via: mark, form: so}
    unless:
      - sign: {from: result, via: [mark, aux], form: [that, can, ca, could, may, might, will, wo, would]}
    do:
      - relabel: {from: main, to: result, as: parataxis}
      - relabel: {from: result, to: so, as: advmod}
      - set: {so: {upos: ADV}}
    examples:
      - tree: "[nsubj it/PRON] rained [advcl [mark so] [nsubj we/PRON] left]"
        edges: ["rained -parataxis-> left", "left -advmod-> so"]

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
