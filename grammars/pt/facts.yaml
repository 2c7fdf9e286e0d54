version: 1
extends: rules/facts
include: [pt/propositions, rules/families/romance/facts]
confidence: {threshold: 0.6}  # below this, most facts from Portuguese parses are false
