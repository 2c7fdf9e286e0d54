version: 1
extends: universal/stanford
include: [en/analysis, en/published/words]
