version: 1
extends: rules/atomic
include: [nl/analysis, nl/published/words]
