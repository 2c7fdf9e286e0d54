version: 1
extends: rules/props
include: [fr/analysis, fr/published/words]
