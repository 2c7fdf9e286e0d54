version: 1
extends: rules/stanford
include: [rules/stanford/shortening, de/analysis, de/propositions/implicit, de/published/words]
