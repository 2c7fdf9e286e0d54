version: 1
extends: universal/props
include: [pt/analysis, pt/published/words]
