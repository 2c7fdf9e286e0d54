version: 1
doc: The shared analysis, with the words, the repairs and the constructions of Italian.
extends: rules/analysis
include: [rules/analysis/romance, it/words, it/repairs, it/constructions, it/laws]
