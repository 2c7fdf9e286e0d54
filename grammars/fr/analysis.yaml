version: 1
doc: The shared analysis, with the words and the constructions of French.
extends: rules/analysis
include: [rules/analysis/romance, fr/words/function-words, fr/words/governors, fr/words/collectives, fr/words/nouns,
  fr/constructions, fr/laws]
