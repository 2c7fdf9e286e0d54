version: 1
extends: universal/atomic
include: [de/analysis, de/published/words]
