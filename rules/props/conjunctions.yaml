version: 1
doc: >
  A conjunction becomes a node with an edge to each conjunct. The analysis has already given coordinated predicates
  the arguments that they share, and each argument that holds alone the edges of the first.
tested-with: en/props
stage: finishing

rules:
  - id: conjunction-proposition
    doc: The conjunction of clauses gives a proposition, with each clause as an argument.
    stage: emit
    match:
      first: {is: top, not: [{via: acl|dup}, added]}
      last: {from: first, via: conj, is: predicate}
      conjunction: {from: last, via: {exactly: cc}, shared: no}
    all:
      between: {from: first, via: conj, is: predicate, before: last}
    do:
      - scope: {node: conjunction, under: first}
      - mark: {conjunction: top}
    emit:
      relation: {subtree: conjunction}
      "conj_{conjunction.lemma}": {conjunct-clause: first}
      more:
        - "conj_{conjunction.lemma}": {conjunct-clause: between}
        - "conj_{conjunction.lemma}": {conjunct-clause: last}
    examples:
      - tree: "[nsubj we/PRON] [aux can] walk/VERB [conj [cc and] talk/VERB]"
        gives: we can walk; and; we can talk

  - id: unspoken-conjunction
    doc: A list without a conjunction gets an "and".
    match:
      first: {has: conj}
      last: {from: first, via: conj}
    unless:
      - word: {from: first, via: conj cc}
    do:
      - add: {node: conjunction, form: "{new-predicates[and]}", upos: CCONJ, before: last}
      - attach: {node: conjunction, to: last, as: cc}
    examples:
      - tree: "[nsubj we/PRON] came/VERB [conj [punct ,] saw/VERB]"
        edges: [and -conj_and-> came, and -conj_and-> saw]
      - tree: "[nsubj we/PRON] came/VERB [conj [punct ,] saw/VERB] [conj [cc and] won/VERB]"
        fires: no

  - id: conjunction-of-arguments
    doc: Each conjunct of an argument has the parents' edges.
    match:
      first: {has: conj, not: collective, via: subj|dobj|obj|iobj|prop_of|sameAs_arg|ccomp|xcomp|attr|condition|outcome}
      conjunction: {from: first, via: conj cc}
    all:
      others: {from: first, via: conj}
    do:
      - copy-heads: {from: first, to: others, via: subj|dobj|obj|iobj|prop_of|sameAs_arg|ccomp|xcomp|attr|condition|outcome}
      - attach: {node: conjunction, as: root}
      - unlink: {from: first, to: others, via: conj}
      - link: {from: conjunction, to: first, as: "conj_{conjunction.lemma}"}
      - attach: {node: others, to: conjunction, as: "conj_{conjunction.lemma}"}
    examples:
      - tree: "[nsubj flowers [conj [cc and] trees/NOUN]] grow/VERB"
        edges: [grow -subj-> flowers, grow -subj-> trees, and -conj_and-> flowers, and -conj_and-> trees]

  - id: conjunction-in-place
    doc: Elsewhere the conjunction takes the first conjunct's place. So it does where the parts do not hold alone.
    match:
      first: {has: conj}
      conjunction: {from: first, via: conj cc}
    all:
      others: {from: first, via: conj}
    do:
      - attach: {node: conjunction, to: first, as: cc}
      - move-heads: {from: others, to: conjunction, via: prep_*|obl|nmod}
      - move-heads: {from: first, to: conjunction, via: {not: conj_*}}
      - unlink: {from: first, to: conjunction}
      - attach: {node: first, to: conjunction, as: "conj_{conjunction.lemma}"}
      - attach: {node: others, to: conjunction, as: "conj_{conjunction.lemma}"}
    examples:
      - tree: "[nsubj we/PRON] drink/VERB [obj tea [conj [cc or] coffee/NOUN]]"
        edges: [drink -dobj-> or, or -conj_or-> tea, or -conj_or-> coffee, not drink -dobj-> tea]
