version: 1
extends: rules/props
include: [de/analysis, de/published/words, de/published/props-de]
