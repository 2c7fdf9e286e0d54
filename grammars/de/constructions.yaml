version: 1
doc: What German has of its own.

include:
  - rules/analysis/overt-subjects
  - de/constructions/verb-forms
  - de/constructions/noun-phrases
  - de/constructions/als-and-wie
  - de/constructions/arguments
  - de/constructions/relative-clauses
  - de/constructions/clause-links
  - de/constructions/fixed-phrases
  - de/constructions/moods
  - de/constructions/sources
