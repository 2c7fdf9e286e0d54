version: 1
doc: The shared analysis, with the words and the constructions of English.
extends: rules/analysis
include: [en/words/function-words, en/words/governors, en/words/collectives, en/words/nouns, en/constructions,
  en/laws]
