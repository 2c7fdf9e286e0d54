version: 1
doc: For languages that do not drop subjects. A verb without one shares it, whatever features the parser gave it.

disable: dropped-subject

patterns:
  agreement-mismatch: {doc: No verb counts as disagreeing., replaces: yes, is: never}
