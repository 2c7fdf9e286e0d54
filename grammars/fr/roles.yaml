version: 1
doc: The deep roles of French. Extend it to define typed relations.
include: [rules/propositions, fr/propositions, rules/roles, rules/roles/contractions,
  fr/roles/words, fr/roles/nouns, fr/roles/nationalities]
disable: [chains, complements, emit]
