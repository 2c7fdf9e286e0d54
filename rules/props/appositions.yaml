version: 1
doc: An apposition is a property of its noun or the same thing. Either side may stand for both in other propositions.
tested-with: en/props
stage: conversions

patterns:
  apposition:
    doc: Two phrases for one thing. A date, an age, "Jr.", a quantified noun or a town and its state are not.
    match:
      noun: {upos: [NOUN, PROPN], not: [quantified, excluded], word: {not: {in: months}}}
      other: {from: noun, via: appos, upos: [NOUN, PROPN], lacks: case, not: [quantified, excluded, predicate]}
      unless:
        - noun: {has: {via: conj, not: distributive}}
        - other: {form: {regex: ".*\\."}, lacks: {via: {not: punct}}}
        - noun: {upos: PROPN, lacks: det}
          other: {upos: PROPN, lacks: [det|nmod|prep_*, {via: punct, form: ["(", "-LRB-"]}]}

rules:
  - id: apposition-as-property
    doc: Where neither side is definite, the second describes the first.
    use: apposition
    match:
      noun: {not: definite}
      other: {not: definite}
    do:
      - relabel: {from: noun, to: other, via: appos, as: dup}
      - link: {from: other, to: noun, as: prop_of}
      - mark: {other: [predicate, top]}
    examples:
      - tree: "[nsubj astronomers [appos [punct ,] [amod patient] people [punct ,]]] watch/VERB [obj stars]"
        gives: [astronomers; people; patient, astronomers; watch; stars, patient people; watch; stars]

  - id: apposition-as-identity
    doc: Otherwise the two are the same thing.
    use: apposition
    do:
      - relabel: {from: noun, to: other, via: appos, as: dup}
      - add: {node: same, form: "{new-predicates[same]}", upos: AUX, before: other}
      - link: {from: same, to: noun, as: sameAs_arg}
      - link: {from: same, to: other, as: sameAs_arg}
      - mark: {same: [predicate, top]}
    emit:
      relation: {word: same}
      sameAs_arg: {single-argument: noun}
      more:
        - sameAs_arg: {single-argument: other}
    examples:
      - tree: "[nsubj Ada/PROPN [appos [punct ,] [det a] pilot [punct ,]]] sang/VERB"
        gives: [Ada; SameAs; a pilot, Ada; sang, a pilot; sang]
      - tree: "[nsubj Ada/PROPN [conj [cc or] Bo/PROPN] [appos [punct ,] [det a] pilot]] sang/VERB"
        fires: no
      - tree: "[nsubj [det the] firm [appos [punct ,] Inc.]] grew/VERB"
        fires: no
      - tree: "[nsubj Austin/PROPN [appos [punct ,] Texas/PROPN]] grew/VERB"
        fires: no
