version: 1
extends: rules/clauses
include: [pt/propositions, rules/families/romance/clauses]
tested-with: pt/clauses

rules:
  - id: coordinated-subject
    doc: The verb agrees with the whole of a coordinated subject, and `clauses` keeps arguments whole.
    before: split-conjuncts
    match:
      first: {via: nsubj, has: conj, not: [predicate, collective]}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc e] Bo/PROPN]] vendem/VERB [obj mapas]"
        gives: Ada e Bo; vendem; mapas
