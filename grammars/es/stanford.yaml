version: 1
extends: rules/stanford
include: [es/propositions, es/published/words]
