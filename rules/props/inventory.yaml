version: 1
doc: The labels, marks, stages and word lists of PropS.

labels: [subj, dobj, comp, mod, prep_*, prop_of, sameAs_arg, conj_*, condition, outcome, source,
  dup]  # from a noun to its apposition, which may stand in for it

marks:
  top: Gives a proposition.
  name: How a predicate is printed, if not as the sentence spells it.
  renamed: A verb that has become `Exists` or `SameAs`.
  linking: A verb that gives way to the word that it predicates. The value is the label that it is left with.

lexicons:
  new-predicates: {exists: Exists, same: SameAs, have: have, and: and}
  agent-prepositions: []  # by
  existential-words: []  # there
  outcome-markers: []  # become a predicate with a condition and an outcome: if, because
  stating-markers: []  # those of them that leave both clauses as top nodes: because
  copular-verbs: []  # full verbs that count as a copula: become
  source-verbs: []  # look, seem
  owners: {}  # from a possessive to the pronoun that is printed for it

patterns:
  qualifier:
    doc: A word that negates its predicate or makes it modal, and so is printed with it.
    any:
      - marker
      - {via: aux|cop, any: [{Mood: [Cnd, Pot]}, {next: {is: [marker, contracted]}}]}
      - {via: advmod, is: negator, not: connective}
  contracted:
    doc: A word that cannot be written without the one before it.
    is: fused
  introducer:
    doc: A word before an argument that its label already says.
    any: [{via: case|cc}, {via: mark, word: {in: complementisers}, under: {not: {via: advcl}}}]
    not: [marker, {via: "cc:preconj", under: {is: collective}}]
