version: 1
extends: universal/props
include: [es/analysis, es/published/words]
