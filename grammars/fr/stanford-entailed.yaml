version: 1
extends: rules/stanford
include: [rules/stanford/shortening, fr/propositions, fr/published/words]
