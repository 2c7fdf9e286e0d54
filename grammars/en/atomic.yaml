version: 1
extends: universal/atomic
include: [en/analysis, en/published/words]
