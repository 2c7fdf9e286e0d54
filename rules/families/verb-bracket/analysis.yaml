version: 1
doc: What the analysis of a language whose verbs enclose the clause shares, without its words.

include:
  - rules/analysis/overt-subjects
  - rules/families/verb-bracket/fields
