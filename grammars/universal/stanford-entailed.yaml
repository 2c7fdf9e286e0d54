version: 1
doc: The grammar `stanford`, with the shorter triples that each entails.
extends: universal/stanford
include: rules/stanford/shortening
