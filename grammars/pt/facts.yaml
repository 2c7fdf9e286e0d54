version: 1
extends: rules/facts
include: [pt/propositions, rules/families/romance/facts]
