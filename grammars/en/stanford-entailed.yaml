version: 1
extends: universal/stanford-entailed
include: [en/propositions, en/published/words]
