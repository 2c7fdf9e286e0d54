version: 1
doc: What Spanish adds to both `facts` and `clauses`.
tested-with: es/facts
include: [rules/propositions/romance, es/analysis]

# A place needs "estar", and a name with "en" after another is as often a work or an event.
disable: name-in-place
