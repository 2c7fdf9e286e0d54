version: 1
extends: rules/atomic
include: [pt/analysis, pt/published/words]
