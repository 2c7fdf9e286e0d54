version: 1
extends: universal/stanford-entailed
include: [pt/propositions, pt/published/words]
