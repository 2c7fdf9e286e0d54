version: 1
doc: In PropS a coordination is a proposition of its own, which a further conjunct rightly replaces with a longer one.
extends: rules/laws

laws:
  conjunction:
    replaces: yes
    doc: Joining two uncoordinated main clauses with "and" keeps the facts of both.
    use: [main-clause, joinable-clause]
    match:
      clause: {lacks: [conj, {via: obl acl, has: mark}]}
    becomes: "SENTENCE [conj [cc AND/CCONJ] OTHER]"
    expect: kept
