version: 1
doc: The predicates that give propositions, besides those that a conversion has marked.
tested-with: en/props
stage: conversions

rules:
  - id: frame-on-top
    doc: In "it rained, she said" the quotation is the complement, as in "she said it rained".
    before: conditional
    match:
      clause: {is: predicate}
      verb: {from: clause, via: parataxis, is: [predicate, frame], lacks: dobj}
    do:
      - move-heads: {from: clause, to: verb}
      - unlink: {from: clause, to: verb}
      - attach: {node: clause, to: verb, as: ccomp}
    examples:
      - tree: "[nsubj it/PRON] rained/VERB [parataxis [punct ,] [nsubj she/PRON] said/VERB/say]"
        gives: she; said; it rained

  - id: independent-clause
    doc: A main clause, one set beside it, and one that is coordinated with a mere phrase.
    match:
      clause: {is: predicate, any: [{via: root|parataxis}, {under: {via: conj, not: predicate}}]}
    do:
      - mark: {clause: top}
    examples:
      - tree: "[nsubj it/PRON] rained/VERB [parataxis [punct ;] [nsubj we/PRON] left]"
        gives: [it; rained, we; left]
      - tree: "[amod fine] weather/NOUN [conj [cc and] [nsubj we/PRON] left/VERB]"
        marks: {left: top}

  - id: conjunct-on-top
    doc: What is coordinated with a top node is one too.
    match:
      first: {is: top, has: conj}
      other: {from: first, via: conj+, is: predicate}
    do:
      - mark: {other: top}
    examples:
      - tree: "[nsubj we/PRON] walk/VERB [conj [cc and] talk/VERB]"
        gives: [we; walk, we; talk]
