version: 1
extends: universal/stanford-entailed
include: [fr/propositions, fr/published/words]
