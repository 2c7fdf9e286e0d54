version: 1
doc: What the analysis of a language whose verbs enclose the clause shares, without its words.
tested-with: de/facts

include:
  - rules/analysis/overt-subjects
  - rules/families/verb-bracket/comparisons
  - rules/families/verb-bracket/fields
  - rules/families/verb-bracket/predicates
  - rules/families/verb-bracket/adverbs
  - rules/families/verb-bracket/coordination
  - rules/families/verb-bracket/conditions

# These languages leave out no copula, so a noun with a subject is the parser's mistake.
disable: missing-copula
