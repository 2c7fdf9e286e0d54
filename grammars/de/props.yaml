version: 1
extends: universal/props
include: [de/analysis, de/published/words, de/published/props-de]
