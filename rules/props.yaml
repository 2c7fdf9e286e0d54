version: 1
doc: >
  PropS and PropsDE over Universal Dependencies, after chapter 3 of Anthofer (2017). The conversions turn the analysed
  tree into a graph of predicates and arguments, and each top node gives a proposition.

include:
  - rules/analysis
  - rules/atomic/existence
  - rules/props/inventory
  - rules/props/spans
  # Conversions that shape the propositions, in their order
  - rules/props/prepositions
  - rules/props/passives
  - rules/props/existentials
  - rules/props/relative-clauses
  - rules/props/conditionals
  - rules/props/appositions
  - rules/props/adjectival-complements
  - rules/props/properties
  - rules/props/top-nodes
  - rules/props/possessives
  - rules/props/propositions
  # Conversions that only the graph shows
  - rules/props/features
  - rules/props/merge
  - rules/props/conjunctions
  - rules/props/auxiliaries
  - rules/props/labels
  - rules/props/laws
  - rules/confidence/props
