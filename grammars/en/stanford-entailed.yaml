version: 1
extends: rules/stanford
include: [rules/stanford/shortening, en/propositions, en/published/words]
