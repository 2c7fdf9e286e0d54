version: 1
extends: rules/stanford
include: [fr/propositions, fr/published/words]
