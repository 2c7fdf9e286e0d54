version: 1
doc: The shared analysis, with the words and the constructions of Spanish.
extends: rules/analysis
include: [rules/analysis/romance, es/words/function-words, es/words/governors, es/words/collectives, es/words/nouns,
  es/constructions, es/laws]
