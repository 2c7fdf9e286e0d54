version: 1
extends: universal/facts
include: [de/analysis, rules/facts/verb-bracket]
