version: 1
doc: >
  The labels of spaCy's Macedonian models. They do not tell one kind of subordinate clause from another, so only a main
  clause is asserted.
include: [rules/conversion/heads, rules/conversion/coordination]

labels: [
  punct, nsubj, dobj, prep, pobj, root, dep, att, aux, det, relcl, advmod, cc, neg, iobj, poss, pozm, pozv, ppdo, conj]
tags: [CONJ]

lexicons:
  renamed-labels:
    dobj: obj
    pobj: obl
    prep: case
    att: amod
    poss: nmod:poss
    pozm: obl
    pozv: obl
    ppdo: expl
    neg: advmod
    relcl: ccomp

rules:
  - id: noun-above-preposition
    stage: heads
    doc: A preposition was the head of its noun.
    match:
      preposition: {via: prep, upos: ADP, is: stays-head}
      head: {to: preposition}
      noun: {from: preposition, via: pobj|dep|dobj}
    do:
      - relabel: {from: head, to: preposition, as: pobj}
      - set: {noun: {takes-over: case}}
    examples:
      - tree: "[nsubj Ана/PROPN] живее/VERB [prep во/ADP [pobj Битола/PROPN]]"
        edges: ["живее -obl-> Битола", "Битола -case-> во"]

  - id: conjunction-tag
    doc: '`CONJ` is `CCONJ`.'
    match:
      conjunction: {upos: CONJ}
    do:
      - set: {conjunction: {upos: CCONJ}}
    examples:
      - tree: "чај/NOUN [cc и/CONJ] [conj леб/NOUN]"
        marks: {и: upos=CCONJ}

  - id: negative-particle
    doc: What was attached as `neg` negates, and is no verb.
    match:
      negator: {via: neg}
    do:
      - set: {negator: {upos: PART, Polarity: Neg}}
    examples:
      - tree: "[neg не/VERB] пее/VERB"
        marks: {не: [upos=PART, Polarity=Neg]}

  - id: modifier-of-noun
    stage: functions
    doc: A phrase on a noun is no oblique.
    match:
      noun: {upos: [NOUN, PROPN]}
      phrase: {from: noun, via: obl}
    do:
      - relabel: {from: noun, to: phrase, as: nmod}
    examples:
      - tree: "банка/NOUN [prep во/ADP [pobj Битола/PROPN]]"
        edges: банка -nmod-> Битола
