version: 1
extends: universal/stanford-entailed
include: [es/propositions, es/published/words]
