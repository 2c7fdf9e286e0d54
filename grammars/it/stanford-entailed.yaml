version: 1
extends: rules/stanford
include: [rules/stanford/shortening, it/propositions, it/published/words]
