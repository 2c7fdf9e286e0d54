version: 1
doc: The shared analysis, with the words, the repairs and the constructions of French.
extends: rules/analysis
include: [rules/analysis/romance, fr/words, fr/repairs, fr/constructions, fr/laws]
