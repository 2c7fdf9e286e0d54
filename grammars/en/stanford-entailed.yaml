version: 1
extends: universal/stanford-entailed
include: [en/analysis, en/published/words]
