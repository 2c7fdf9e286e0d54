version: 1
doc: Compounds, names, numbers, fixed expressions, particles and "A & B" become one node.
tested-with: en/props
stage: finishing

rules:
  - id: ampersand
    doc: '"Thelma & Louise" is one name.'
    match:
      first: {}
      other: {from: first, via: conj}
      sign: {from: other, via: cc, form: "&"}
    do:
      - unlink: {from: first, to: other}
      - move-heads: {from: other, to: first}
      - merge: {node: sign, into: first}
      - merge: {node: other, into: first}
    examples:
      - tree: "[nsubj we/PRON] saw/VERB [obj Thelma/PROPN [conj [cc &] Louise/PROPN]]"
        edges: saw -dobj-> Thelma & Louise

  - id: part-of-name
    doc: The "United" of "United States", and the "several" of "several million".
    match:
      head: {}
      part: {from: head, via: amod|advmod|det}
    any:
      - {head: {upos: PROPN}, part: {via: amod, form: {regex: "[A-ZÀ-ÞА-Я].*"}}}
      - head: {via: nummod}
    do:
      - relabel: {from: head, to: part, as: compound}
    examples:
      - tree: "[nsubj [det the] [amod United] States/PROPN] voted/VERB"
        edges: voted -subj-> United States
      - tree: "[nsubj [nummod [amod several] million] people] voted/VERB"
        edges: voted -subj-> several million people

  - id: merge
    doc: The parts of a word or a name become one node.
    match:
      head: {has: compound|flat|fixed|nummod|goeswith, not: {via: compound|flat|fixed|nummod|goeswith}}
    all:
      parts: {from: head, via: compound|flat|fixed|nummod|goeswith+, shared: no}
    do:
      - merge: {node: parts, into: head}
    examples:
      - tree: "[nsubj [nummod [compound two/NUM] million] people] gave/VERB [compound:prt up/ADP]"
        edges: gave up -subj-> two million people
