version: 1
extends: rules/stanford
include: [pt/propositions, pt/published/words]
