version: 1
doc: The shared analysis, with the words and the constructions of German.
extends: rules/analysis
include: [de/words/function-words, de/words/governors, de/words/collectives, de/words/nouns, de/words/verbs,
  de/constructions, de/laws]
