version: 1
doc: >
  Which clauses stand alone. The analysis has given each its subject: an infinitive has the object of its governor,
  or else the subject, as have adverbial and coordinated clauses.
tested-with: en/stanford
stage: splitting

# An infinitive is a clause of its own here, not part of its governor's relation.
disable: [verb-chain, top-of-chain]

marks:
  unsplit: A clause that gives no triples of its own.

lexicons:
  indirect-speech-verbs: []  # say, think

patterns:
  split-clause:
    match:
      verb: {is: predicate, not: [unsplit, restated]}
      subject: {from: verb, via: nsubj|csubj, not: [excluded, unresolved-pronoun]}

rules:
  - id: indirect-speech
    doc: What is only said or thought is not split off.
    match:
      verb: {has: ccomp|xcomp, lemma: {in: indirect-speech-verbs}}
    all:
      clauses: {from: verb, via: ccomp|xcomp ccomp|xcomp|advcl|conj*, is: predicate, besides: verb}
    do:
      - mark: {clauses: unsplit}
    examples:
      - tree: "[nsubj Bo/PROPN] thinks/VERB/think [ccomp [nsubj cats] eat [obj grass]]"
        gives: Bo; thinks; cats eat grass
        never: cats; eat; grass [belief]
