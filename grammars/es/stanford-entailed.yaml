version: 1
extends: universal/stanford-entailed
include: [rules/propositions/romance, es/analysis, es/published/words]
