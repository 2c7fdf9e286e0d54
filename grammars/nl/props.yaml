version: 1
extends: rules/props
include: [nl/analysis, nl/published/words]

lexicons:
  new-predicates: {replaces: yes, words: {exists: bestaat, same: SameAs, have: hebben, and: en}}
