version: 1
doc: How much of a phrase a fact holds.
tested-with: en/facts

patterns:
  left-out:
    any:
      - aside
      - connective
      - {via: acl, not: essential}
      - via: nmod
        is: set-off
        not: [essential, separate]
        has: {via: case, word: {not: {in: exceptive-prepositions}}}
  detail:
    doc: A modifier that gives a fact of its own, and so is left out of its noun's.
    is: telling
    not: [essential, {under: {via: nmod, is: bare-singular}}]
    lacks: {via: case, word: {in: genitive-prepositions}}
  bare-singular:
    doc: A noun such as "friend" or "access" that says little alone.
    Number: Sing
    lacks: det|amod|nummod|compound|nmod:poss
  divisible:
    doc: A noun that says something without its modifier. A date, an amount or a quotation does not.
    any:
      - upos: NOUN
      - {upos: PROPN, word: {in: titles}}
      - {upos: PROPN, has: {via: nmod, has: {via: case, word: {in: locating-prepositions}}}}
    word: {not: {in: [quantity-nouns, months]}}
    not: opens-quotation
  telling:
    doc: A prepositional phrase after a noun. A genitive is part of the noun's name.
    has: {via: case, word: {not: {in: [genitive-prepositions, exceptive-prepositions]}}}
    under: {via: nmod, side: left, is: divisible}

spans:
  core:
    doc: A phrase as it stands inside a relation.
    replace: {via: ref, as: antecedent}
    take: [case, {via: nmod, is: restored, as: argument}, all]
    skip: [{via: cc, is: introducer}, {via: conj, is: separate}, {is: left-out}, {via: nmod, is: detail}]
    then: inner-phrase
  head-words:
    doc: What a phrase adds to the lemma of a relation.
    take: case
    then: word-group
  bare:
    doc: The same as the object of a fact.
    replace: {via: ref, as: antecedent}
    take: [{via: nmod, is: restored, as: argument}, {via: nmod, shared: yes, under: {is: separate}}, all]
    skip: [{via: case|mark|cc, is: introducer}, {via: conj, is: separate}, {is: left-out}, {via: nmod, is: detail}]
    then: inner-phrase

lexicons:
  role-verbs: []  # say something else without the role that follows their object: regard
  role-prepositions: []  # as

rules:
  - id: second-complement
    doc: Who "puts it on hold" or "sees it as a threat" does not just put or see it.
    before: object-as-complement
    match:
      verb: {lemma: {in: [two-complement-verbs, role-verbs]}, lacks: attr|complement}
      object: {from: verb, via: obj}
      oblique: {from: verb, via: obl, side: right, has: case, is: spoken, not: [time, set-off, separate]}
    unless:
      - {verb: {lemma: {in: role-verbs}}, oblique: {lacks: {via: case, form: {in: role-prepositions}}}}
    all:
      conjuncts: {from: oblique, via: conj+, is: [separate, spoken]}
    do:
      - link: {from: verb, to: oblique, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj we/PRON] put/VERB [obj plans] [obl [case on] hold]"
        gives: we; put plans on; hold
        never: we; put; plans

  - id: examples
    doc: What holds of "cities such as Rome" holds of Rome.
    before: object-as-complement
    match:
      noun: {upos: NOUN, Number: Plur, not: quantified}
      example: {from: noun, via: nmod, side: right}
      such-as: {from: example, via: case, word: {in: example-prepositions}}
      verb: {to: noun, via: nsubj|obj|obl, not: downward}
    unless:
      - example: {is: joint}
    all:
      prepositions: {from: noun, via: case}
    do:
      - unlink: {from: example, to: such-as}
      - unlink: {from: noun, to: example}
      - link: {from: verb, to: example, as: "{noun.label}"}
      - link: {from: example, to: prepositions, as: case}
      - link: {from: noun, to: example, as: conj}
      - mark: {example: separate}
    examples:
      - tree: "[nsubj we/PRON] toured/VERB [obj cities/NOUN/Number=Plur [nmod [case like] Rome/PROPN]]"
        gives: ["we; toured; cities", "we; toured; Rome"]
