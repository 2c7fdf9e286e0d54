version: 1
extends: universal/stanford
include: [it/propositions, it/published/words]
