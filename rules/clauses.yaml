version: 1
doc: One tuple for each proposition, with whole arguments.
tested-with: en/clauses
include: [rules/propositions]

rules:
  - id: proposition
    use: clause
    optional:
      - object: {from: verb, via: obj, not: [clitic, excluded]}
      - attribute: {from: verb, via: attr, not: excluded}
    all:
      obliques: {from: verb, via: obl|iobj, not: [clitic, excluded]}
      clauses: {from: verb, via: ccomp|xcomp|advcl, any: [{has: mark}, {via: ccomp|xcomp}]}
    emit:
      subject: {argument: subject}
      relation: {word: top, verb-words: verb}
      object: {marked-argument: object}
      attribute: {marked-argument: attribute}
      oblique: {marked-argument: obliques}
      clause: {subtree: clauses}
