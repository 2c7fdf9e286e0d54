version: 1
extends: universal/stanford-entailed
include: [it/propositions, it/published/words]
