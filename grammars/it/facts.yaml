version: 1
extends: rules/facts
include: [it/propositions, rules/families/romance/facts]
confidence: {threshold: 0.6}  # below this, most facts from Italian parses are false
