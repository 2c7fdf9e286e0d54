version: 1
extends: universal/stanford
include: [pt/propositions, pt/published/words]
