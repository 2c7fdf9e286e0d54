version: 1
extends: universal/atomic
include: [es/analysis, es/published/words]
