version: 1
extends: rules/clauses
include: es/propositions
