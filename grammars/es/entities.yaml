version: 1
doc: Entities in Spanish.
include: [rules/entities, rules/entities/grammatical-gender, rules/entities/dropped-subjects, es/words,
  es/entities/words, es/entities/verbs]
