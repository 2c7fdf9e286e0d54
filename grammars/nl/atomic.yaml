version: 1
extends: universal/atomic
include: [nl/analysis, nl/published/words]
