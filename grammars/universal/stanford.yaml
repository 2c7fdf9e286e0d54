version: 1
doc: The grammar `stanford` for any language, from tags, features and labels alone.
include: [rules/stanford, universal/analysis]
