version: 1
doc: What parsers of German often draw wrongly.
tested-with: de/facts
stage: repair
