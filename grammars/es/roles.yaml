version: 1
doc: The deep roles of Spanish. Extend it to define typed relations.
include: [rules/propositions, es/propositions, rules/roles, rules/roles/contractions,
  es/roles/words, es/roles/nouns, es/roles/nationalities]
disable: [chains, complements, emit]
