version: 1
extends: universal/clauses
include: es/analysis
