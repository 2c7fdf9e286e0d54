version: 1
extends: rules/props
include: [en/analysis, en/published/words]

add-to-patterns:
  contracted: {or: {form: ["n't", n’t]}}
