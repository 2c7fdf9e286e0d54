version: 1
doc: The shared analysis, with the words, the repairs and the constructions of English.
extends: rules/analysis
include: [en/words, en/repairs, en/constructions, en/laws]
