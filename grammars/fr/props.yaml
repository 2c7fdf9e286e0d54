version: 1
extends: universal/props
include: [fr/analysis, fr/published/words]
