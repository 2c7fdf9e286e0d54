version: 1
extends: rules/props
include: [es/analysis, es/published/words]
