version: 1
extends: universal/clauses
include: en/analysis
