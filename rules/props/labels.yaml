version: 1
doc: The edges that no conversion has renamed get the labels under which propositions print them.
tested-with: en/props
stage: finishing

rules:
  - id: complement-label
    doc: A clause or a predicated word is a `comp`.
    match:
      head: {}
      complement: {from: head, via: ccomp|xcomp|attr}
    do:
      - relabel: {from: head, to: complement, via: ccomp|xcomp|attr, as: comp}
    examples:
      - tree: "[nsubj we/PRON] want/VERB [xcomp [mark to/PART] win]"
        edges: want -comp-> win

  - id: modifier-label
    doc: A modifier of any kind is a `mod`.
    match:
      head: {}
      modifier: {from: head, via: advmod|amod|advcl|acl|obl|nmod|appos|mark}
    do:
      - relabel: {from: head, to: modifier, via: advmod|amod|advcl|acl|obl|nmod|appos|mark, as: mod}
    examples:
      - tree: "[nsubj [amod old] cats] sleep/VERB [advmod often]"
        edges: [cats -mod-> old, sleep -mod-> often]

  - id: other-label
    doc: The rest is a `dep`.
    match:
      head: {}
      word: {from: head, via: parataxis|discourse|vocative|list|dislocated|orphan|reparandum|clf|conj}
    do:
      - relabel: {from: head, to: word, via: parataxis|discourse|vocative|list|dislocated|orphan|reparandum|clf|conj, as: dep}
    examples:
      - tree: "[discourse oh/INTJ] [nsubj cats] sleep/VERB"
        edges: sleep -dep-> oh
