version: 1
extends: universal/stanford
include: [de/analysis, de/implicit, de/published/words]
