version: 1
doc: Entities in English.
include: [rules/entities, en/words, en/entities/words, en/entities/gender]
