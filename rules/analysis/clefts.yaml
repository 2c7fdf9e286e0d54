version: 1
doc: The clause of a cleft becomes a relative clause on the phrase of which it holds.
tested-with: en/analysis
stage: arguments

rules:
  - id: cleft
    doc: In "it is Ada who sings" the clause is about Ada.
    match:
      clause: {via: "advcl:cleft", has: {via: nsubj|obj, is: relative-pronoun}}
      copula: {to: clause}
      focus: {from: copula, via: attr, is: nominal, lacks: case}
    do:
      - attach: {node: clause, to: focus, as: "acl:relcl"}
      - mark: {copula: cleft}
    examples:
      - tree: "[expl it] [cop is] Ada/PROPN [advcl:cleft [nsubj who/PRON] sings]"
        gives: Ada; sings
        tested-with: en/facts

  - id: clause-after-denied-noun
    doc: In "it is Ada, not Bo, who sings" the clause is not about the nearest noun.
    match:
      denied: {via: conj|appos, has: [{via: advmod, is: negator}, acl]}
      clause: {from: denied, via: acl, has: {via: nsubj|obj, is: relative-pronoun}}
      focus: {to: denied, via: conj|appos, is: {via: attr}}
    do:
      - attach: {node: clause, to: focus, as: "acl:relcl"}
    examples:
      - tree: "[nsubj it/PRON] [cop is] Ada/PROPN [conj [advmod not] Bo/PROPN [acl:relcl [nsubj who/PRON] sings]]"
        edges: who -ref-> Ada

  - id: clause-after-correction
    doc: In "it is not Bo but Ada who sings" it is.
    match:
      denied: {via: attr, has: [conj, acl]}
      focus: {from: denied, via: conj, has: {via: cc, word: {in: corrective-conjunctions}}}
      clause: {from: denied, via: "acl:relcl", after: focus}
    do:
      - attach: {node: clause, to: focus, as: "acl:relcl"}
    examples:
      - tree: >-
          [nsubj it/PRON] [cop is] [advmod not] Bo/PROPN [conj [cc but] Ada/PROPN]
          [advcl:cleft [nsubj who/PRON] sings/VERB]
        tested-with: en/facts
        gives: Ada; sings
        never: Bo; sings
