version: 1
extends: rules/props
include: [it/analysis, it/published/words]
