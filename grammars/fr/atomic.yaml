version: 1
extends: rules/atomic
include: [fr/analysis, fr/published/words]
