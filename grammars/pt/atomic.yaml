version: 1
extends: universal/atomic
include: [pt/analysis, pt/published/words]
