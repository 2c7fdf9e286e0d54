version: 1
extends: universal/stanford
include: [nl/analysis, nl/published/words]
