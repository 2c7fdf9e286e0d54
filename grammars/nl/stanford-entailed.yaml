version: 1
extends: rules/stanford
include: [rules/stanford/shortening, nl/analysis, nl/published/words]
