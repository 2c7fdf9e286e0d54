version: 1
extends: universal/clauses
include: de/analysis
