version: 1
doc: Entities in German.
include: [rules/entities, rules/entities/grammatical-gender, de/words, de/entities/words, de/entities/pronouns,
  de/entities/citation-forms]
