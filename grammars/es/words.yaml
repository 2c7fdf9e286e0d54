version: 1
doc: The words of Spanish. `rules/analysis/lexicons` explains the lists.
include:
  - es/words/function-words
  - es/words/governors
  - es/words/collectives
  - es/words/nouns
  - es/words/verbs
