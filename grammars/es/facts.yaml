version: 1
extends: rules/facts
include: [es/propositions, rules/families/romance/facts]
