version: 1
extends: rules/facts
include: [rules/propositions/romance, es/analysis]
