version: 1
doc: Entities in Italian.
include: [rules/entities, rules/entities/grammatical-gender, rules/entities/dropped-subjects, it/words,
  it/entities/words]
