version: 1
doc: What parsers of Spanish often draw wrongly.
tested-with: es/facts
stage: repair
