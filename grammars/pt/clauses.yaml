version: 1
extends: rules/clauses
include: [pt/propositions, rules/families/romance/clauses]
