version: 1
doc: The words of French. `rules/analysis/lexicons` explains the lists.
include:
  - fr/words/function-words
  - fr/words/governors
  - fr/words/collectives
  - fr/words/nouns
  - fr/words/verbs
