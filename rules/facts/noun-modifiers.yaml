version: 1
doc: A prepositional phrase on a verb's argument gives a fact of its own.
tested-with: en/facts

rules:
  - id: modifier-of-complement
    use: clause
    match:
      verb: {not: downward}
      complement: {from: verb, via: complement}
      modifier: {from: complement, via: nmod, side: right, is: telling}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{verb-words: verb}, {core: complement, without: modifier, before: modifier}, {preposition: modifier}]
      object: {bare: modifier}

  - id: modifier-of-oblique
    use: clause
    match:
      verb: {not: downward}
      oblique: {from: verb, via: obl, not: {from: verb, via: complement}}
      modifier: {from: oblique, via: nmod, side: right, is: telling}
    optional:
      complement: {from: verb, via: complement}
    emit:
      status: top
      subject: {argument: subject}
      relation:
        - verb-words: verb
        - core: complement
        - {core: oblique, without: modifier, before: modifier}
        - preposition: modifier
      object: {bare: modifier}

  - id: modifier-of-modifier
    use: clause
    match:
      verb: {not: downward}
      complement: {from: verb, via: complement, is: divisible}
      middle: {from: complement, via: nmod, side: right, has: case}
      modifier: {from: middle, via: nmod, side: right, is: telling}
    emit:
      status: top
      subject: {argument: subject}
      relation:
        - verb-words: verb
        - {core: complement, without: middle, before: middle}
        - {core: middle, without: modifier, before: modifier}
        - preposition: modifier
      object: {bare: modifier}

  - id: clause-on-complement
    doc: An infinitive on a noun gives no fact by itself, so it continues the relation.
    use: clause
    match:
      verb: {not: downward}
      complement: {from: verb, via: complement}
      infinitive: {from: complement, via: acl, side: right, lacks: nsubj|conj, not: [relative, aside, downward]}
      object: {from: infinitive, via: complement}
    emit:
      status: top
      subject: {argument: subject}
      relation:
        - verb-words: verb
        - {head-of-clause: complement}
        - {verb-words: infinitive, preposition: infinitive}
        - preposition: object
      object: {bare: object}

spans:
  head-of-clause:
    take: [case, all]
    skip: [{via: cc, is: introducer}, {via: conj, is: separate}, {is: left-out}, acl]
    then: inner-phrase
