version: 1
extends: rules/atomic
include: [en/analysis, en/published/words]
