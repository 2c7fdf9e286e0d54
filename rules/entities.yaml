version: 1
doc: >
  What a sentence's mentions are, and what its grammar says of who is who. The resolver reads the marks and links
  that these rules leave. A language adds its words, in `LANG/entities`.
include:
  - rules/entities/names
  - rules/entities/values
  - rules/entities/descriptions
  - rules/entities/appositions
  - rules/entities/definitions
  - rules/entities/pronouns
  - rules/entities/binding
  - rules/entities/quotations
  - rules/entities/preferences
