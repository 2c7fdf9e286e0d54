version: 1
extends: universal/stanford
include: [es/propositions, es/published/words]
