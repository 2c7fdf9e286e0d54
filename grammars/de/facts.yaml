version: 1
extends: universal/facts
include: [rules/facts/verb-bracket, de/propositions, de/alternatives]
