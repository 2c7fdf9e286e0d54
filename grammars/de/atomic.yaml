version: 1
extends: rules/atomic
include: [de/analysis, de/published/words]
