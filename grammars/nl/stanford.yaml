version: 1
extends: rules/stanford
include: [nl/analysis, nl/published/words]
