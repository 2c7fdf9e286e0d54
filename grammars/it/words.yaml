version: 1
doc: The words of Italian. `rules/analysis/lexicons` explains the lists.
include:
  - it/words/function-words
  - it/words/governors
  - it/words/collectives
  - it/words/nouns
  - it/words/verbs
