version: 1
doc: What parsers of German often draw wrongly, and treebanks in several ways.

include:
  - de/repairs/verb-forms
  - de/repairs/names
  - rules/families/verb-bracket/comparisons
  - de/repairs/arguments
  - de/repairs/relative-clauses
  - de/repairs/clauses
  - de/repairs/coordination
