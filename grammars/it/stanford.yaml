version: 1
extends: rules/stanford
include: [it/propositions, it/published/words]
