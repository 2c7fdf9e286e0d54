version: 1
extends: universal/props
include: [en/analysis, en/published/words]
