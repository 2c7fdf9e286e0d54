version: 1
doc: What the Romance languages share, without their words.
include:
  - rules/families/romance/lexicons
  - rules/families/romance/connectors
  - rules/families/romance/concessions
  - rules/families/romance/adverbs
  - rules/families/romance/fixed-expressions
  - rules/families/romance/infinitives
  - rules/families/romance/participles
  - rules/families/romance/degrees
  - rules/families/romance/members
  - rules/families/romance/stance
  - rules/families/romance/relatives
  - rules/families/romance/phrases
  - rules/families/romance/misparses
