version: 1
doc: The facts of a verb, one for each of its dependents.
tested-with: en/facts

patterns:
  circumstance:
    doc: A clause that gives a fact with its main clause.
    has: mark
    not: conditional

rules:
  - id: complement
    use: clause
    match:
      verb: {not: downward}
      complement: {from: verb, via: complement}
    unless:
      - complement: {upos: ADJ}
        oblique: {from: verb, via: obl, side: right, has: {via: case, just-after: complement}}
    optional:
      object: {from: verb, via: obj, is: spoken}
      complement: {via: attr}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{verb-words: verb}, {core: object}, {preposition: complement}]
      object: {argument: complement}

  - id: oblique
    use: clause
    match:
      verb: {not: downward}
      oblique: {from: verb, via: obl|iobj, is: spoken, not: {from: verb, via: complement}}
    optional:
      - complement: {from: verb, via: complement}
      - {object: {from: verb, via: obj, is: spoken}, verb: {has: attr}}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{verb-words: verb}, {core: [object, complement]}, {preposition: oblique}]
      object: {argument: oblique}

  - id: complement-clause
    use: clause
    match:
      clause: {from: verb, via: ccomp|xcomp}
    optional:
      - object: {from: verb, via: obj|attr|iobj, is: spoken}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{verb-words: verb}, {core: object}]
      object: {subtree: clause}

  - id: adverbial-clause
    use: clause
    match:
      verb: {not: downward, lacks: ccomp}
      clause: {from: verb, via: advcl, is: circumstance}
    optional:
      - complement: {from: verb, via: complement}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{verb-words: verb}, {core: complement}, {preposition: clause}]
      object: {phrase: clause}

  - id: whole-clause
    use: clause
    match:
      verb: {is: downward, lacks: ccomp}
    all:
      rest: {from: verb, via: obj|attr|obl|iobj, not: [clitic, separate]}
    emit:
      status: top
      subject: {whole: subject}
      relation: {verb-words: verb}
      object: {together: verb, whole: rest}

  - id: intransitive
    use: clause
    match:
      verb: {not: downward, lacks: {via: obj|attr|obl|iobj|ccomp|xcomp, not: clitic}}
    emit:
      status: top
      subject: {argument: subject}
      relation: {verb-words: verb}

spans:
  together: {words: none}
  whole:
    replace: {via: ref, as: antecedent}
    take: all
    skip: [{is: aside}, {via: cc, is: introducer}]
