version: 1
doc: One typed relation, with which the examples of `rules/relations` are run.
extends: en/roles
include: [rules/relations, rules/relations/wordings]

relations:
  acquired:
    words: buy
    roles:
      buyer: {from: subject}
      target: {from: object}
    examples:
      - tree: "[nsubj Acme/PROPN] bought/VERB/buy [obj Zenith/PROPN]"
        gives: Acme; acquired; Zenith
