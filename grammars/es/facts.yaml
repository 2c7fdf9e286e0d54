version: 1
extends: universal/facts
include: es/analysis
