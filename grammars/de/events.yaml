version: 1
doc: The grammar `events` for German.
include: [de/roles, rules/events, rules/events/verb-bracket]

lexicons:
  passive-lemma: {after: werden}
