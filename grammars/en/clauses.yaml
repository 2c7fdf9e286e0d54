version: 1
extends: universal/clauses
include: en/propositions
