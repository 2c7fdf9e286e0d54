version: 1
doc: One compact subject, relation and object for each fact.
tested-with: en/facts
include: [rules/propositions]

patterns:
  left-out:
    any: [aside, connective, {via: acl, not: essential}]

spans:
  core:
    doc: A phrase as it stands inside a relation, without the modifiers that give facts of their own.
    replace: {via: ref, as: antecedent}
    take: [case, all]
    skip: [{via: cc, is: introducer}, {via: conj, is: separate}, {is: left-out}, {via: nmod, side: right, not: essential}]
    then: inner-phrase

rules:
  - id: object
    use: clause
    match:
      verb: {not: downward}
      object: {from: verb, via: obj|attr, not: [clitic, excluded]}
    unless:
      - object: {via: obj}
        other: {from: verb, via: attr}
    optional:
      first: {from: verb, via: obj|iobj, not: clitic}
      object: {via: attr}
    emit:
      subject: {argument: subject}
      relation: [{word: top, verb-words: verb}, {core: first}, {preposition: object}]
      object: {argument: object}

  - id: oblique
    use: clause
    match:
      verb: {not: downward}
      oblique: {from: verb, via: obl|iobj, not: [clitic, excluded]}
    optional:
      - object: {from: verb, via: obj, not: [clitic, excluded]}
      - attribute: {from: verb, via: attr, not: excluded}
    emit:
      subject: {argument: subject}
      relation: [{word: top, verb-words: verb}, {core: [object, attribute]}, {preposition: oblique}]
      object: {argument: oblique}

  - id: modifier-of-object
    use: clause
    match:
      verb: {not: downward}
      object: {from: verb, via: obj|attr, not: [clitic, excluded]}
      modifier: {from: object, via: nmod, side: right, has: case}
    emit:
      subject: {argument: subject}
      relation: [{word: top, verb-words: verb}, {core: object, without: modifier}, {preposition: modifier}]
      object: {argument: modifier}

  - id: modifier-of-oblique
    use: clause
    match:
      verb: {not: downward}
      oblique: {from: verb, via: obl, not: [clitic, excluded]}
      modifier: {from: oblique, via: nmod, side: right, has: case}
    optional:
      - object: {from: verb, via: obj|attr, not: [clitic, excluded]}
    emit:
      subject: {argument: subject}
      relation: [{word: top, verb-words: verb}, {core: object}, {core: oblique, without: modifier}, {preposition: modifier}]
      object: {argument: modifier}

  - id: complement-clause
    use: clause
    match:
      clause: {from: verb, via: ccomp|xcomp}
    optional:
      - object: {from: verb, via: obj|attr|iobj, not: [clitic, excluded]}
    emit:
      subject: {argument: subject}
      relation: [{word: top, verb-words: verb}, {core: object}]
      object: {subtree: clause}

  - id: adverbial-clause
    use: clause
    match:
      verb: {not: downward}
      clause: {from: verb, via: advcl, has: mark, not: conditional}
    optional:
      - object: {from: verb, via: obj|attr, not: [clitic, excluded]}
    emit:
      subject: {argument: subject}
      relation: [{word: top, verb-words: verb}, {core: object}]
      object: {subtree: clause}

  - id: whole-clause
    use: clause
    match:
      verb: {is: downward, lacks: ccomp}
    all:
      rest: {from: verb, via: obj|attr|obl|iobj, not: clitic}
    emit:
      subject: {phrase: subject}
      relation: {word: top, verb-words: verb}
      object: {word: [], subtree: rest}

  - id: intransitive
    use: clause
    match:
      verb: {not: downward, lacks: {via: obj|attr|obl|iobj|ccomp|xcomp, not: clitic}}
    emit:
      subject: {argument: subject}
      relation: {word: top, verb-words: verb}
