version: 1
extends: rules/atomic
include: [es/analysis, es/published/words]
