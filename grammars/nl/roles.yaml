version: 1
doc: The deep roles of Dutch. Extend it to define typed relations.
include: [rules/propositions, rules/families/verb-bracket/propositions, nl/propositions, rules/roles,
  nl/roles/words, nl/roles/nouns]
disable: [chains, complements, emit]
