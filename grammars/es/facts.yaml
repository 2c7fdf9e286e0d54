version: 1
extends: rules/facts
include: [es/propositions, rules/families/romance/facts]
confidence: {threshold: 0.55}  # Spanish parses leave enough true facts to afford more than the usual 0.5
