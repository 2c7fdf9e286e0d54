version: 1
doc: The grammar `events` for Spanish.
include: [es/roles, rules/events]

lexicons:
  passive-lemma: {before: ser}
