version: 1
doc: >
  What the grammars share before they emit anything. Afterwards every clause has a verb as its head, marked
  `predicate`, with its subject and its status; and a conjunct that holds alone has its first conjunct's edges.

include:
  - rules/analysis/inventory
  - rules/analysis/lexicons
  - rules/analysis/word-classes
  - rules/analysis/missing-features
  - rules/analysis/repairs
  - rules/analysis/appositions
  - rules/analysis/amounts
  - rules/analysis/expletives
  - rules/analysis/fixed-phrases
  - rules/analysis/copulas
  - rules/analysis/predicates
  - rules/analysis/clefts
  - rules/analysis/antecedents
  - rules/analysis/relative-clauses
  - rules/analysis/coordinated-verbs
  - rules/analysis/subjects
  - rules/analysis/negation
  - rules/analysis/restrictions
  - rules/analysis/modality
  - rules/analysis/coordinated-phrases
  - rules/analysis/modifiers
  - rules/analysis/embedding
  - rules/analysis/speech-acts
  - rules/analysis/stance
  - rules/analysis/conditions
  - rules/text
  - rules/laws
