version: 1
doc: What English has of its own.
tested-with: en/facts

include: [rules/analysis/overt-subjects, en/repairs]

patterns:
  future: {lemma: will}

rules:
  - id: there-is
    doc: In "there is a cat" the cat is what is predicated.
    before: dummy-subject
    match:
      verb: {}
      there: {from: verb, via: expl, form: there}
      noun: {from: verb, via: nsubj, side: right}
    do:
      - relabel: {from: verb, to: noun, as: attr}
    examples:
      - tree: "[expl there] is/VERB [nsubj [det a] cat]"
        gives: there; is; a cat

  - id: have-to
    stage: polarity
    match:
      verb: {lemma: have, has: {via: xcomp, has: {via: mark, form: to}}, lacks: obj}
    do:
      - set: {verb: {modality: necessary}}
    examples:
      - tree: "[nsubj cats] have/VERB [xcomp [mark to/PART] eat]"
        marks: {have: modality=necessary}
