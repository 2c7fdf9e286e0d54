version: 1
extends: rules/clauses
include: en/propositions
