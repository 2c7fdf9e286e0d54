version: 1
extends: universal/stanford-entailed
include: [es/analysis, es/published/words]
