version: 1
doc: The words of German. `rules/analysis/lexicons` explains the lists.
include:
  - de/words/function-words
  - de/words/governors
  - de/words/collectives
  - de/words/nouns
  - de/words/verbs
