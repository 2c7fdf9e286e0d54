version: 1
doc: A possessor has the thing.
tested-with: en/props
stage: conversions

patterns:
  possessor:
    any: [{via: "nmod:poss|det:poss"}, {Poss: Yes}]

rules:
  - id: possessive
    doc: The verb "have" is added, with the possessor as its subject.
    match:
      thing: {not: [quantified, excluded]}
      owner: {from: thing, via: nmod|det, shared: no, is: possessor, not: quantified}
    do:
      - add: {node: have, form: "{new-predicates[have]}", upos: VERB, after: owner}
      - link: {from: have, to: owner, as: subj}
      - link: {from: have, to: thing, as: dobj}
      - mark: {have: [predicate, top]}
    emit:
      relation: {word: have}
      subj: {single-argument: owner, spelt: "{owners[owner.word]}"}
      dobj: {antecedent: thing, without: owner}
    examples:
      - tree: "[nsubj [nmod:poss my/PRON] office] burnt/VERB"
        gives: [my; have; office, my office; burnt]
      - tree: "[nsubj [det my/Poss=Yes] office] burnt/VERB"
        gives: [my; have; office]

  - id: possessor-leaves
    doc: In the graph, the possessor then hangs only on "have".
    stage: finishing
    match:
      have: {is: added}
      owner: {from: have, via: subj}
      thing: {from: have, via: dobj}
    do:
      - unlink: {from: thing, to: owner, via: nmod|det}
    examples:
      - tree: "[nsubj [nmod:poss my/PRON] office] burnt/VERB"
        edges: [have -subj-> my, have -dobj-> office, not office -mod-> my]
