version: 1
doc: Entities in Dutch.
include: [rules/entities, nl/words, nl/entities/words]
