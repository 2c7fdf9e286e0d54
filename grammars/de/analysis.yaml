version: 1
doc: The shared analysis, with the words, the repairs and the constructions of German.
extends: rules/analysis
include: [rules/families/verb-bracket/lexicons, de/words, de/repairs, rules/families/verb-bracket/analysis,
  de/constructions, de/laws]
