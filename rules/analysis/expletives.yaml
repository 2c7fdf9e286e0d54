version: 1
doc: Clauses whose subject is an empty pronoun, or whose copula introduces another clause.
tested-with: en/analysis
stage: repair

rules:
  - id: anticipated-subject
    doc: In "it is clear that …" the pronoun is the subject and the clause a complement.
    match:
      verb: {lacks: nsubj}
      clause: {from: verb, via: csubj, side: right}
      pronoun: {from: verb, via: {exactly: [expl, "expl:subj"]}, is: dummy-subject}
    do:
      - relabel: {from: verb, to: pronoun, as: nsubj}
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[expl it] seems/VERB [csubj [mark that] [nsubj cats] purr]"
        edges: [seems -nsubj-> it, seems -ccomp-> purr]

  - id: dummy-subject
    doc: An expletive is the subject of a verb that has no other.
    match:
      verb: {lacks: nsubj|csubj}
      pronoun: {from: verb, via: {exactly: [expl, "expl:subj"]}, is: dummy-subject}
    do:
      - relabel: {from: verb, to: pronoun, as: nsubj}
    examples:
      - tree: "[expl it] rains/VERB"
        edges: rains -nsubj-> it

  - id: predicated-clause
    doc: In "the plan is to wait" the copula has a subject of its own, and the clause is its complement.
    match:
      copula: {via: cop}
      clause: {to: copula, via: cop, any: [{upos: VERB}, {has: {via: cop, after: copula}}]}
      subject: {from: clause, via: nsubj|csubj, before: copula}
    any:
      - subject: {via: "nsubj:outer|csubj:outer"}
      - marker: {from: clause, via: mark, after: copula}
    all:
      outer: {from: clause, via: aux|advmod|mark|obl|advcl|cc|punct, before: copula}
    do:
      - move-heads: {from: clause, to: copula}
      - attach: {node: clause, to: copula, as: ccomp}
      - attach: {node: subject, to: copula, as: nsubj}
      - attach: {node: outer, to: copula, as: "{outer.label}"}
      - unlink: {from: clause, to: copula}
    examples:
      - tree: "[nsubj:outer [det the] plan] [cop is] [mark to/PART] wait/VERB"
        edges: [is -nsubj-> plan, is -ccomp-> wait, ROOT -root-> is]
      - tree: "[nsubj:outer [det the] truth] [cop is] [nsubj cats] purr/VERB"
        edges: [is -nsubj-> truth, is -ccomp-> purr]
      - tree: "[nsubj [det the] plan] [cop is] [mark to/PART] wait/VERB"
        edges: is -ccomp-> wait
      - tree: "[nsubj:outer [det the] truth] [cop was] [mark that] [nsubj cats] [cop are] wise/ADJ"
        edges: [was -ccomp-> are, are -attr-> wise]

patterns:
  dummy-subject:
    doc: A pronoun that may stand for nothing, as the "it" of "it rains".
    public: yes
    Reflex: absent
    form: {in: dummy-subjects}
