version: 1
doc: A prepositional phrase on a verb's argument gives a fact of its own.
tested-with: en/facts

patterns:
  divisible:
    doc: A noun that says something without its modifier. A name, a date or an amount does not.
    upos: NOUN
    word: {not: {in: quantity-nouns}}
  telling:
    doc: A modifier that is worth a fact.
    has: case

rules:
  - id: modifier-of-complement
    use: clause
    match:
      verb: {not: downward}
      complement: {from: verb, via: complement, is: divisible}
      modifier: {from: complement, via: nmod, side: right, is: telling}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{verb-words: verb}, {core: complement, without: modifier, before: modifier}, {preposition: modifier}]
      object: {argument: modifier}

  - id: modifier-of-oblique
    use: clause
    match:
      verb: {not: downward}
      oblique: {from: verb, via: obl, is: divisible, not: {from: verb, via: complement}}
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
      object: {argument: modifier}
