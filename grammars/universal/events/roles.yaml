version: 1
doc: The deep roles of any language, from tags, features and labels alone.
include: [rules/propositions, universal/propositions/unknown-words, rules/roles]
# Any preposition may be a genitive, so no phrase is taken from its noun.
disable: [chains, complements, emit, modifier-of-argument]

lexicons:
  implied-actions: {born: "*", died: "†", located: "⊂"}
  implied-wordings: {born: "*", died: "†", located: "⊂", not: "¬", possible: "◇", necessary: "□"}
