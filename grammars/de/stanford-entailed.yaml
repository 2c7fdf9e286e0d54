version: 1
extends: universal/stanford-entailed
include: [de/analysis, de/propositions/implicit, de/published/words]
