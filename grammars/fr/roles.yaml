version: 1
doc: The deep roles of French. Extend it to define typed relations.
include: [rules/propositions, fr/propositions, rules/roles, rules/roles/contractions,
  fr/roles/words, fr/roles/nouns, fr/roles/nationalities]
disable: [chains, complements, emit]

add-to-patterns:
  # What is "entouré de récifs" is not acted on by them.
  agent: {not: {upos: NOUN, lacks: det, has: {via: case, form: [de, "d'", d’]}}}
