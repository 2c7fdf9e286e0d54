version: 1
doc: A safety word is put in its place, wherever the parser has hung it.
tested-with: ca/facts
stage: repair

rules:
  - id: misplaced-negator
    doc: A negator is an adverb of the verb that it hangs on.
    match:
      negator: {word: {in: negators}, via: dep|obj|obl|discourse|expl|compound|xcomp, lacks: any}
      verb: {to: negator, upos: [VERB, AUX]}
    do:
      - relabel: {from: verb, to: negator, as: advmod}
    examples:
      - tree: "[nsubj Ada/PROPN] [dep mai/NOUN] canta/VERB"
        gives: {reads: Ada; mai canta, negated: yes}

  - id: negative-verb
    doc: A negator that heads a clause means "there is no" or "has no".
    match:
      verb: {word: {in: negators}, has: nsubj|obj}
    do:
      - set: {verb: {Polarity: Neg}}
    examples:
      - tree: "[nsubj Ada/PROPN] nema/VERB/nemati [obj kuću]"
        tested-with: hr/facts
        gives: {reads: Ada; nema; kuću, negated: yes}

  - id: misplaced-disjunction
    doc: An "or" between two conjuncts belongs to the second.
    match:
      conjunction: {word: {in: disjunctions}, side: right}
      first: {to: conjunction}
      conjunct: {from: first, via: conj, after: conjunction, lacks: cc}
    do:
      - attach: {node: conjunction, to: conjunct, as: cc}
    examples:
      - tree: "[nsubj Ada/PROPN] ven/VERB [obj te [dep o/CCONJ] [conj cafè/NOUN]]"
        edges: cafè -cc-> o

  - id: report-as-conjunct
    doc: A closing "she said" without a conjunction is no conjunct.
    match:
      verb: {via: conj, word: {in: [speech-words, belief-words]}, lacks: cc|ccomp|xcomp|obj}
      clause: {to: verb, via: conj}
    do:
      - relabel: {from: clause, to: verb, as: parataxis}
    examples:
      - tree: "[nsubj Ada/PROPN] canta/VERB [conj [punct ,] diu/VERB/dir [nsubj Bo/PROPN]]"
        gives: Ada; canta [attribution]

  - id: accusative-as-subject
    doc: An accusative after a coordinated verb is its object, and the subject is shared.
    match:
      verb: {via: conj, upos: VERB, lacks: obj}
      noun: {from: verb, via: nsubj, side: right, Case: Acc}
    do:
      - relabel: {from: verb, to: noun, as: obj}
    examples:
      - tree: "[nsubj Ada/PROPN] śpiewa/VERB [conj [cc i] czyta/VERB [nsubj książkę/Case=Acc]]"
        tested-with: pl/facts
        gives: Ada; czyta; książkę
