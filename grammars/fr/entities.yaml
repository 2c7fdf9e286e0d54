version: 1
doc: Entities in French.
include: [rules/entities, rules/entities/grammatical-gender, fr/words, fr/entities/words]
