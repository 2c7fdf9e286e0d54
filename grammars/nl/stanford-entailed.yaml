version: 1
extends: universal/stanford-entailed
include: [nl/analysis, nl/published/words]
