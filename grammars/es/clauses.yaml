version: 1
extends: rules/clauses
include: [rules/propositions/romance, es/analysis]
