version: 1
extends: universal/stanford
include: [es/analysis, es/published/words]
