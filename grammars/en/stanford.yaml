version: 1
extends: universal/stanford
include: [en/propositions, en/published/words]
