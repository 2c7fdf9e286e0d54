version: 1
doc: One tuple for each proposition, with whole arguments.
tested-with: en/clauses
include: [rules/propositions, rules/confidence/clauses]

patterns:
  circumstance: {any: [{has: mark}, {via: ccomp|xcomp}]}
  leads: {}

rules:
  - id: proposition
    use: clause
    optional:
      - object: {from: verb, via: obj, not: [clitic, excluded]}
      - attribute: {from: verb, via: attr, not: excluded}
    all:
      obliques: {from: verb, via: obl|iobj, not: [clitic, excluded]}
      clauses: {from: verb, via: ccomp|xcomp|advcl, is: circumstance}
    emit:
      status: top
      subject: {argument: subject}
      relation: {verb-words: verb}
      object: {marked-argument: object}
      attribute: {marked-argument: attribute}
      oblique: {marked-argument: obliques}
      clause: {subtree: clauses}
