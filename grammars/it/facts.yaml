version: 1
extends: rules/facts
include: [it/propositions, rules/families/romance/facts]
