version: 1
doc: In PropS a coordination is a proposition of its own, which a further conjunct rightly replaces with a longer one.
extends: rules/laws

laws:
  conjunction:
    replaces: yes
    doc: Joining two uncoordinated main clauses with "and" keeps the facts of both.
    use: main-clause
    match:
      # What follows a report may be part of it.
      clause: {has: nsubj, lacks: [conj, "advmod? ccomp", {via: obl acl, has: mark}]}
      unless:
        - colon: {form: ":", next: {upos: PUNCT}}  # it opens a quotation, which would go on
    becomes: "SENTENCE [conj [cc AND/CCONJ] OTHER]"
    expect: kept
