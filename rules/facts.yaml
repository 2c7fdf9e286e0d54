version: 1
doc: One compact subject, relation and object for each fact.
include:
  - rules/propositions
  - rules/facts/phrases
  - rules/facts/verbs
  - rules/facts/subordinate-clauses
  - rules/facts/noun-modifiers
  - rules/well-formedness
  - rules/confidence/facts
