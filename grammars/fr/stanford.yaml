version: 1
extends: universal/stanford
include: [fr/propositions, fr/published/words]
