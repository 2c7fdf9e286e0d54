version: 1
doc: >
  Deep roles: who does what to whom, however the sentence words it. Afterwards each verb, event noun and implied
  copula is marked `event`, and has an edge to each participant. Nothing is emitted.

include:
  - rules/propositions
  - rules/well-formedness
  - rules/roles/inventory
  - rules/roles/phrases
  - rules/roles/appositions
  - rules/roles/places
  - rules/roles/life-dates
  - rules/roles/verbs
  - rules/roles/nominalisations
  - rules/roles/nominal-status
  - rules/roles/copulas
  - rules/roles/years
  - rules/roles/noun-modifiers
  - rules/roles/obliques
