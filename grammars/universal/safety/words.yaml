version: 1
doc: What a file of safety words includes. It lets few words go far, on the trees of a small parser too.
include: [universal/analysis, universal/safety/repairs, universal/safety/stray-words]
tested-with: ca/facts

rules:
  - id: joint-without-collectives
    doc: '"Acme and Zenith merged" cannot be told from "Acme and Zenith grew", so no phrase is split.'
    while-empty: collective-predicates
    before: joint-by-conjunction
    use: coordination
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj Acme/PROPN [conj [cc i] Zenith/PROPN]] competeixen/VERB"
        gives: Acme i Zenith; competeixen
