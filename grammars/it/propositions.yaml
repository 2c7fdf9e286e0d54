version: 1
doc: What Italian adds to both `facts` and `clauses`.
tested-with: it/facts
include: [rules/propositions/romance, it/analysis]
