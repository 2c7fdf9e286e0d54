version: 1
doc: The stages of a conversion to Universal Dependencies, in the order in which they run.

stages:
  heads: {doc: Chooses the words that take the place of their heads.}
  labels: {doc: "Each edge of the tree, as it was parsed, gets its label in UD."}
  promotion: {doc: Puts the chosen words in the place of their heads., run: repeat}
  functions: {doc: "With content words as heads, a phrase's tag tells which label it needs."}
  phrases: {doc: Brings phrases into the shape that UD gives them.}
  clauses: {doc: Does the same for clauses.}
  names: {doc: Does the same for names.}
  reporting: {doc: Hangs a closing "she said" on its quotation.}
  conjunctions: {doc: Hangs each conjunction on the conjunct after it.}
  conjuncts: {doc: Hangs all conjuncts on the first., run: repeat}
  words: {doc: Gives words the tags and features of UD.}
  repairs: {doc: Mends trees that no treebank has.}
  punctuation: {doc: Gives commas and brackets to the phrase that they set off.}
