version: 1
doc: What the Romance languages add to `clauses`.
tested-with: es/clauses

rules:
  - id: conjuncts-under-one-word
    doc: Conjuncts that share one preposition or one copula are one argument, and `clauses` keeps arguments whole.
    before: split-conjuncts
    match:
      conjunct: {via: conj, lacks: case, not: predicate}
      first: {to: conjunct, via: conj, is: {via: obl|attr}, not: collective}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj Ada/PROPN] vive/VERB [obl [case en] Lima/PROPN [conj [cc y] Quito/PROPN]]"
        gives: Ada; vive en; Lima y Quito
      - tree: "[nsubj Ada/PROPN] vive/VERB [obl [case en] Lima/PROPN [conj [cc y] [case en] Quito/PROPN]]"
        gives: [Ada; vive en; Lima, Ada; vive en; Quito]
        fires: no
