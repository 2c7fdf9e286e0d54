version: 1
doc: In UD, later conjuncts depend on the first, and a conjunction on the conjunct that follows it.
include: rules/conversion/stages
tested-with: en/conversion/clearnlp

rules:
  - id: conjunction-goes-with-next-conjunct
    doc: A conjunction hangs on the conjunct after it.
    stage: conjunctions
    match:
      first: {}
      conjunction: {from: first, via: cc, side: right}
      conjunct: {from: first, via: conj, after: conjunction}
    do:
      - attach: {node: conjunction, to: conjunct, as: cc}
    examples:
      - tree: "cats/NOUN [cc and] [conj dogs/NOUN]"
        edges: ["dogs -cc-> and"]

  - id: chain-of-conjuncts
    stage: conjuncts
    doc: A conjunct with a conjunction of its own has closed its list, so what hangs on it is a list in a list.
    match:
      first: {}
      second: {from: first, via: conj}
      third: {from: second, via: conj}
    unless:
      - closing: {from: second, via: cc}
        other: {from: third, via: cc, lemma: {not: {same: closing}}}
    do:
      - attach: {node: third, to: first, as: conj}
    examples:
      - tree: "wool/NOUN [punct ,] [conj oil/NOUN [cc and] [conj wine/NOUN]]"
        edges: ["wool -conj-> oil", "wool -conj-> wine", "wine -cc-> and"]
      - tree: "bread/NOUN [cc and] [conj tea/NOUN [cc or] [conj milk/NOUN]]"
        fires: no
