version: 1
extends: universal/atomic
include: [it/analysis, it/published/words]
