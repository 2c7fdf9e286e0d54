version: 1
doc: What English adds to both `facts` and `clauses`.
tested-with: en/facts
include: en/analysis

rules:
  - id: whose
    doc: In "Ada, whose maps sell" they are Ada's maps.
    stage: descriptions
    match:
      pronoun: {form: whose, has: ref}
      thing: {to: pronoun, via: nmod|det}
    do:
      - add: {node: genitive, form: "'s", upos: PART, after: pronoun}
      - attach: {node: genitive, to: thing, as: dep}
      - mark: {pronoun: restored}
    examples:
      - tree: "Ada/PROPN [acl:relcl [nsubj [nmod:poss whose/PRON] maps] show [obj Rome/PROPN]]"
        gives: Ada 's maps; show; Rome
