version: 1
doc: What parsers of French often draw wrongly.
tested-with: fr/facts
stage: repair
