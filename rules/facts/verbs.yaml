version: 1
doc: The facts of a verb, one for each of its dependents.
tested-with: en/facts

patterns:
  circumstance:
    doc: A clause that gives a fact with its main clause.
    has: mark
    any: [non-finite, {has: {via: mark, word: {in: causal-markers}}}]
    not: conditional

spans:
  whole:
    doc: A phrase with all its modifiers but the asides.
    replace: {via: ref, as: antecedent}
    take: all
    skip: [{via: case|mark|cc, is: introducer}, {is: aside}]
    then: subtree
  marked-whole:
    replace: {via: ref, as: antecedent}
    take: all
    skip: {is: aside}
    then: subtree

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
      object: {bare: complement}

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
      object: {bare: oblique}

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
    doc: Under a negation nothing may be left out, so the clause gives one fact.
    use: clause
    match:
      verb: {is: downward, lacks: ccomp|xcomp}
    optional:
      complement: {from: verb, via: complement, not: separate}
    all:
      phrases: {from: verb, via: obj|attr|obl|iobj, not: [clitic, separate]}
      clauses: {from: verb, via: advcl, side: right, not: [set-off, conditional]}
    emit:
      status: top
      subject: {whole: subject}
      relation: [{verb-words: verb}, {preposition: complement}]
      object: [{whole: complement}, {marked-whole: phrases, subtree: clauses}]

  - id: intransitive
    use: clause
    match:
      verb: {not: downward, lacks: {via: obj|attr|obl|iobj|ccomp|xcomp, not: clitic}}
    emit:
      status: top
      subject: {argument: subject}
      relation: {verb-words: verb}
