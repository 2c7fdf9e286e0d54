version: 1
extends: universal/stanford
include: [de/analysis, de/published/words]
