version: 1
extends: rules/clauses
include: [es/propositions, rules/families/romance/clauses]
