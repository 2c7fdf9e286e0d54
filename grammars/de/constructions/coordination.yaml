version: 1
doc: What conjuncts share.
tested-with: de/facts
stage: repair

rules:
  - id: joint-by-contraction
    doc: A conjunct with an article of its own cannot borrow "vom" or "im", which hold one.
    stage: phrases
    before: split-conjuncts
    match:
      preposition: {via: case, Definite: Def}
      first: {to: preposition, has: {via: conj, has: det, lacks: case}, not: collective}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj es/PRON] kam/VERB [obl [case vom/Definite=Def] Senat [conj [cc und] [det dem] Rat/NOUN]]"
        gives: es; kam; vom Senat und dem Rat
