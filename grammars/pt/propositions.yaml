version: 1
doc: What Portuguese adds to both `facts` and `clauses`.
tested-with: pt/facts
include: [rules/propositions/romance, pt/analysis]

# A place needs "estar", and a name with "en" after another is as often a work or an event.
disable: name-in-place
