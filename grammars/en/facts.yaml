version: 1
extends: universal/facts
include: en/analysis
