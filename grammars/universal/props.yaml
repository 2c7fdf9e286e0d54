version: 1
doc: The grammar `props` for any language, from tags, features and labels alone.
include: [rules/props, universal/analysis]
