version: 1
extends: rules/clauses
include: [rules/families/verb-bracket/clauses, de/propositions]

lexicons:
  concessive-markers: [obwohl, obgleich, obschon, wenngleich, während, wohingegen, wobei, sodass, weshalb, zumal]
