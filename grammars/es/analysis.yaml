version: 1
doc: The shared analysis, with the words, the repairs and the constructions of Spanish.
extends: rules/analysis
include: [rules/analysis/romance, es/words, es/repairs, es/constructions, es/laws]
