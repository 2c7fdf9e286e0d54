version: 1
doc: >
  Stanford OpenIE (Angeli, Premkumar and Manning 2015) by rules alone. Each triple is given once, at its fullest;
  `stanford/shortening` adds the shorter ones that it entails.

include:
  - rules/propositions
  - rules/stanford/clauses
  - rules/stanford/clause-polarity
  - rules/atomic/existence
  - rules/atomic/special-patterns
  - rules/stanford/verb-patterns
  - rules/stanford/noun-patterns
  - rules/confidence/stanford
