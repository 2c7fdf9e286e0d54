version: 1
extends: rules/facts
include: [fr/propositions, rules/families/romance/facts]
