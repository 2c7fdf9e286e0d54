version: 1
doc: Entities in Portuguese.
include: [rules/entities, rules/entities/grammatical-gender, rules/entities/dropped-subjects, pt/words,
  pt/entities/words]
