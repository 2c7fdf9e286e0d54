version: 1
doc: The shared analysis, with the words, the repairs and the constructions of Dutch.
extends: rules/analysis
include: [rules/families/verb-bracket/lexicons, nl/words, nl/repairs, rules/families/verb-bracket/analysis,
  nl/constructions, nl/laws]
