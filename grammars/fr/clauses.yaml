version: 1
extends: universal/clauses
include: fr/analysis
