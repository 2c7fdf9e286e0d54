version: 1
extends: universal/stanford
include: [rules/propositions/romance, es/analysis, es/published/words]
