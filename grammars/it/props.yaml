version: 1
extends: universal/props
include: [it/analysis, it/published/words]
