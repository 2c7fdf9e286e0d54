version: 1
doc: The shared analysis, with the words, the repairs and the constructions of German.
extends: rules/analysis
include: [rules/families/verb-bracket/analysis, de/words, de/repairs, de/constructions, de/laws]
