version: 1
doc: The shared analysis, with the words, the repairs and the constructions of Portuguese.
extends: rules/analysis
include: [rules/analysis/romance, pt/words, pt/repairs, pt/constructions, pt/laws]
