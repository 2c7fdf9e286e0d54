version: 1
doc: The deep roles of German. Extend it to define typed relations.
include: [rules/propositions, rules/families/verb-bracket/propositions, de/propositions, rules/roles,
  rules/roles/contractions, de/roles/words, de/roles/nouns, de/roles/nationalities]
disable: [chains, complements, emit, contracted-article]
