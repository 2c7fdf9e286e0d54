version: 1
doc: The grammar `atomic` for any language, from tags, features and labels alone.
include: [rules/atomic, universal/analysis]
