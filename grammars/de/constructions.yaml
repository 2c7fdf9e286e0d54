version: 1
doc: What German has of its own.

include:
  - de/constructions/verb-forms
  - de/constructions/amounts
  - de/constructions/copulas-and-es
  - de/constructions/relative-clauses
  - de/constructions/clause-links
  - de/constructions/coordination
  - de/constructions/conditions
  - de/constructions/fixed-phrases
  - de/constructions/moods
  - de/constructions/sources
