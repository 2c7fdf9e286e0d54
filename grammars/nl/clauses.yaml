version: 1
extends: rules/clauses
include: [rules/families/verb-bracket/clauses, nl/propositions]

lexicons:
  concessive-markers: [hoewel, ofschoon, alhoewel, terwijl, zodat, waardoor, waarbij, waarna]
