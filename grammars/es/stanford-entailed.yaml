version: 1
extends: rules/stanford
include: [rules/stanford/shortening, es/propositions, es/published/words]
