version: 1
extends: rules/clauses
include: [fr/propositions, rules/families/romance/clauses]
