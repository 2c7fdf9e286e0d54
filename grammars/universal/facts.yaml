version: 1
doc: The grammar `facts` for any language, from tags, features and labels alone.
include: [rules/facts, universal/words/added, universal/propositions/unknown-words,
  universal/propositions/word-order]
