version: 1
extends: rules/facts
include: [rules/facts/verb-bracket, nl/propositions, nl/conjugation, rules/families/verb-bracket/alternatives]
