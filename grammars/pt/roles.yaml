version: 1
doc: The deep roles of Portuguese. Extend it to define typed relations.
include: [rules/propositions, pt/propositions, rules/roles, rules/roles/contractions,
  pt/roles/words, pt/roles/nouns, pt/roles/nationalities]
disable: [chains, complements, emit]
