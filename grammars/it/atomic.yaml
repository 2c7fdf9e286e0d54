version: 1
extends: rules/atomic
include: [it/analysis, it/published/words]
