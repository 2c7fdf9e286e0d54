version: 1
extends: universal/facts
include: fr/analysis
