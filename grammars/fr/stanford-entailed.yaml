version: 1
extends: universal/stanford-entailed
include: [fr/analysis, fr/published/words]
