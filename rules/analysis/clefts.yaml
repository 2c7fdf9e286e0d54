version: 1
doc: The clause of a cleft becomes a relative clause on the phrase of which it holds.
tested-with: en/facts
stage: arguments

rules:
  - id: cleft
    doc: In "it is Ada who sings" the clause is about Ada, and "it is Ada" says nothing.
    match:
      focus: {via: attr, is: nominal, lacks: case}
      copula: {to: focus, via: attr}
      clause: {from: copula, via: "attr? advcl|acl", after: focus, has: {via: nsubj|obj, is: relative-pronoun}}
    any:
      - clause: {via: "advcl:cleft"}
      - {clause: {via: "advcl:relcl", not: set-off}, copula: {has: {via: nsubj|expl, is: dummy-subject}}}
      - clause: {not: set-off, has: {via: nsubj, form: {in: personal-relatives}}}
        focus: {upos: [PROPN, PRON]}
        copula: {has: {via: nsubj|expl, is: dummy-subject}}
    do:
      - attach: {node: clause, to: focus, as: "acl:relcl"}
      - mark: {copula: cleft}
    examples:
      - tree: "[expl it] [cop is] Ada/PROPN [advcl:cleft [nsubj who/PRON] [advmod often] sings]"
        gives: Ada; often sings
      - tree: "[cop é] Ada/PROPN [advcl:cleft [nsubj que/PRON/PronType=Rel] canta]"
        gives: Ada; canta
      - tree: "[expl it] [cop was] [det the] frost/NOUN [advcl:relcl [nsubj that/PRON] ruined [obj us/PRON]]"
        gives: the frost; ruined; us
      - tree: "[nsubj it/PRON] [cop is] Ada/PROPN [acl:relcl [nsubj who/PRON] sings]"
        gives: Ada; sings
        never: it; is; Ada

  - id: cleft-of-oblique
    doc: In "it was in May that she left" the phrase belongs to the clause, which is as true as the copula.
    match:
      focus: {via: attr, has: {via: case, word: {in: locating-prepositions}}, any: [time, {upos: PROPN}]}
      copula: {to: focus, via: attr, has: {via: nsubj|expl, is: dummy-subject}}
      clause: {from: copula, via: "attr? advcl|ccomp|acl", after: focus, has: nsubj}
      that: {from: clause, via: mark, word: {in: complementisers}}
    unless:
      - copula: {has: {via: advmod, is: negator}}
      - copula: {has: aux}
    do:
      - attach: {node: clause, to: copula, as: parataxis}
      - attach: {node: focus, to: clause, as: obl}
      - attach: {node: that, to: copula, as: dep}
      - mark: {copula: cleft}
    examples:
      - tree: "[expl it] [cop was] [case in] 1990/NUM [advcl:relcl [mark that] [nsubj Ada/PROPN] left [obj Rome/PROPN]]"
        gives: [Ada; left; Rome, Ada; left Rome in; 1990]
      - tree: "[expl it] [cop was] [case in] Rome/PROPN [ccomp [mark that] [nsubj Ada/PROPN] died]"
        gives: Ada; died in; Rome
      - tree: "[expl it] [cop was] [advmod not] [case in] 1990/NUM [ccomp [mark that] [nsubj Ada/PROPN] left]"
        fires: no
      - tree: "[expl it] [aux may] [cop be] [case in] 1990/NUM [ccomp [mark that] [nsubj Ada/PROPN] left]"
        fires: no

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
        gives: Ada; sings
        never: Bo; sings
