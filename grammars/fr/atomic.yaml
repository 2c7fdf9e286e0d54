version: 1
extends: universal/atomic
include: [fr/analysis, fr/published/words]
