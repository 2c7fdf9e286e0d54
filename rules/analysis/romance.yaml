version: 1
doc: What the Romance languages share, without their words.
include:
  - rules/analysis/romance/connectors
  - rules/analysis/romance/concessions
  - rules/analysis/romance/adverbs
  - rules/analysis/romance/verb-forms
  - rules/analysis/romance/stance
