version: 1
extends: rules/clauses
include: [it/propositions, rules/families/romance/clauses]
