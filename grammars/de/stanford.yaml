version: 1
extends: rules/stanford
include: [de/analysis, de/propositions/implicit, de/published/words]
