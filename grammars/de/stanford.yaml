version: 1
extends: universal/stanford
include: [de/analysis, de/propositions/implicit, de/published/words]
