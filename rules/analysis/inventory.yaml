version: 1
doc: The labels and marks of the shared analysis.
include: rules/stages

labels:
  - attr  # from a copula to what is predicated
  - ref  # from a relative pronoun or a gap to the noun that it stands for

features: [Clitic]

marks:
  sense:
    doc: The lemma that says what a predicate means. For a copula it is that of the predicated word.
    public: yes
  relative:
    doc: Heads a relative clause.
    public: yes
  downward:
    doc: >
      A predicate of which a narrower claim does not entail a wider one, so nothing may be left out:
      "did not sing in Rome" does not entail "did not sing".
    public: yes
  cleft: The copula of "it is Ada who sings".
  collective:
    doc: The first conjunct of a coordination that holds only as a whole.
    public: yes
  distributive:
    doc: A later conjunct that holds alone.
    public: yes
  excluded:
    doc: A conjunct that is denied, as in "Rome, not Paris".
    public: yes
  non-restrictive:
    doc: A modifier that only adds information, so that its phrase names the same without it.
    public: yes
  restrictive:
    doc: A modifier without which its phrase would name something else.
    public: yes
  connective:
    doc: A word that ties the clause to its neighbours and says nothing of the event.
    public: yes
