version: 1
doc: The deep roles of Italian. Extend it to define typed relations.
include: [rules/propositions, it/propositions, rules/roles, rules/roles/contractions,
  it/roles/words, it/roles/nouns, it/roles/nationalities]
disable: [chains, complements, emit]
