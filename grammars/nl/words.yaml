version: 1
doc: The words of Dutch.
include: [nl/words/function-words, nl/words/governors, nl/words/collectives, nl/words/nouns, nl/words/verbs]
