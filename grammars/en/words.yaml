version: 1
doc: The words of English. `rules/analysis/lexicons` explains the lists.
include:
  - en/words/function-words
  - en/words/governors
  - en/words/collectives
  - en/words/nouns
