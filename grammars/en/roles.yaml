version: 1
doc: The deep roles of English. Extend it to define typed relations.
include: [rules/propositions, en/propositions, rules/roles, en/roles/words, en/roles/nouns, en/roles/nationalities]
disable: [chains, complements, emit]
