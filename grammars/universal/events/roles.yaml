version: 1
doc: The deep roles of any language, from tags, features and labels alone.
include: [rules/propositions, universal/propositions/unknown-words, rules/roles]
disable: [chains, complements, emit]

lexicons:
  implied-actions: {born: "*", died: "†", located: "⊂"}
  implied-wordings: {born: "*", died: "†", located: "⊂", not: "¬", possible: "◇", necessary: "□"}

add-to-patterns:
  # Any preposition may mean "since" or "without", so each stays in the role; and any may be a genitive.
  promotable: {not: {upos: [NOUN, PRON, ADJ, NUM, X]}}
