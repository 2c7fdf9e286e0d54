version: 1
extends: rules/props
include: [pt/analysis, pt/published/words]
