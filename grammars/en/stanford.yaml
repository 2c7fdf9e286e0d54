version: 1
extends: rules/stanford
include: [en/propositions, en/published/words]
