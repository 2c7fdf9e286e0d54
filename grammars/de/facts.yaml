version: 1
extends: rules/facts
include: [rules/facts/verb-bracket, de/propositions, de/propositions/conjugation,
  rules/families/verb-bracket/alternatives]
