version: 1
extends: universal/stanford
include: [fr/analysis, fr/published/words]
