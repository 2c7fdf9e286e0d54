version: 1
extends: universal/props
include: [en/analysis, en/published/words]

add-to-patterns:
  contracted: {or: {form: ["n't", n’t]}}
