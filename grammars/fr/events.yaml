version: 1
doc: The grammar `events` for French.
include: [fr/roles, rules/events]

lexicons:
  passive-lemma: {before: être}
