version: 1
extends: rules/facts
include: [rules/facts/verb-bracket, de/propositions, rules/families/verb-bracket/alternatives]
