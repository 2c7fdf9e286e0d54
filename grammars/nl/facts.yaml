version: 1
extends: rules/facts
include: [rules/facts/verb-bracket, nl/propositions, rules/families/verb-bracket/alternatives]
