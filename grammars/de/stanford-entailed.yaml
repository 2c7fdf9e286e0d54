version: 1
extends: universal/stanford-entailed
include: [de/analysis, de/implicit, de/published/words]
