version: 1
extends: rules/facts
include: [fr/propositions, rules/families/romance/facts]
confidence: {threshold: 0.55}  # just below it, about half of the facts are false
