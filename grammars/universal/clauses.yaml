version: 1
doc: The grammar `clauses` for any language, from tags, features and labels alone.
include: [rules/clauses, universal/propositions/unknown-words, universal/propositions/word-order]
