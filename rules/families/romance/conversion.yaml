version: 1
doc: >
  What spaCy's parsers of the Romance languages regularly draw wrongly. A language's conversion includes this file
  and then its words.
tested-with: es/conversion/ancora
include:
  - rules/analysis/lexicons
  - rules/analysis/word-classes
  - rules/families/romance/lexicons
  - rules/conversion/reporting
  - rules/conversion/coordination
  - rules/conversion/repairs
  - rules/conversion/punctuation
  - rules/families/romance/conversion/patterns
  - rules/families/romance/conversion/words
  - rules/families/romance/conversion/names
  - rules/families/romance/conversion/phrases
  - rules/families/romance/conversion/dates
  - rules/families/romance/conversion/participles
  - rules/families/romance/conversion/clauses
  - rules/families/romance/conversion/quotations
  - rules/families/romance/conversion/strays
  - rules/families/romance/conversion/lists
  - rules/families/romance/conversion/gapping
  - rules/families/romance/conversion/bare-obliques
  - rules/families/romance/conversion/agreement
  - rules/families/romance/conversion/subjects

# In these parsers' trees such a noun is more often what is left of a clause.
disable: noun-joined-to-verb
