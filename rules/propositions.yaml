version: 1
doc: What `facts` and `clauses` share beyond the analysis.

include:
  - rules/analysis
  - rules/propositions/spans
  - rules/propositions/descriptions
  - rules/propositions/verb-chains
  - rules/propositions/complements
  - rules/propositions/implicit
  - rules/propositions/gapping
