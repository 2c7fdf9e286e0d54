version: 1
doc: The words of Portuguese. `rules/analysis/lexicons` explains the lists.
include:
  - pt/words/function-words
  - pt/words/governors
  - pt/words/collectives
  - pt/words/nouns
  - pt/words/verbs
