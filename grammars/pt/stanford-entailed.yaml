version: 1
extends: rules/stanford
include: [rules/stanford/shortening, pt/propositions, pt/published/words]
