version: 1
doc: The labels and marks of the shared analysis.
include: rules/stages

labels:
  - attr  # from a copula to what is predicated
  - ref  # from a relative pronoun or a gap to the noun that it stands for

features: [Clitic]

marks:
  sense: The lemma that says what a predicate means. For a copula it is that of the predicated word.
  relative: Heads a relative clause.
  downward: >
    A predicate of which a narrower claim does not entail a wider one, so nothing may be left out:
    "did not sing in Rome" does not entail "did not sing".
  cleft: The copula of "it is Ada who sings".
  collective: The first conjunct of a coordination that holds only as a whole.
  distributive: A later conjunct that holds alone.
  excluded: A conjunct that is denied, as in "Rome, not Paris".
  non-restrictive: A modifier that only adds information, so that its phrase names the same without it.
  restrictive: A modifier without which its phrase would name something else.
  connective: A word that ties the clause to its neighbours and says nothing of the event.
