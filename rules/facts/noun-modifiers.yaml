version: 1
doc: A prepositional phrase on a verb's argument gives a fact of its own.
tested-with: en/facts

rules:
  - id: modifier-of-complement
    doc: The complement joins the relation, and the phrase on it is the object.
    use: clause
    match:
      verb: {not: downward, lacks: ccomp|xcomp}
      complement: {from: verb, via: complement}
      modifier: {from: complement, via: nmod, side: right, is: separable-modifier}
    unless:
      - complement: {is: ranked}
        later: {from: complement, via: acl|nmod, after: modifier, not: [non-restrictive, distributive]}
    optional:
      - object: {from: verb, via: obj|iobj, is: inner-object}
      - attribute: {from: verb, via: attr, is: inner-object}
    all:
      earlier: {to: modifier, via: conj+}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation:
        - verb-words: verb
        - phrase-in-relation: [object, attribute]
        - {phrase-in-relation: complement, without: [modifier, earlier], before: modifier}
        - preposition: modifier
      lemma: ["{verb.lemma}", {head-words: complement}, {preposition: modifier}]
      object: {compact-phrase: modifier}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] mayor/NOUN [nmod [case of] Rome/PROPN]"
        gives: Ada; is mayor of; Rome
      - tree: >-
          [nsubj Ada/PROPN] [cop was] [amod first] pilot/NOUN [nmod [case in] Rome/PROPN] [acl:relcl
          [nsubj who/PRON] flew]
        fires: no

  - id: modifier-of-oblique
    doc: The same for a phrase on an oblique.
    use: clause
    match:
      verb: {not: downward, lacks: ccomp|xcomp}
      oblique: {from: verb, via: obl, not: [{from: verb, via: complement}, {is: [time, ranked]}]}
      modifier: {from: oblique, via: nmod, side: right, is: separable-modifier}
    optional:
      - complement: {from: verb, via: complement}
      - object: {from: verb, via: obj|iobj, is: inner-object}
      - attribute: {from: verb, via: attr, is: inner-object}
    all:
      earlier: {to: modifier, via: conj+}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation:
        - verb-words: verb
        - phrase-in-relation: [object, attribute, complement]
        - {phrase-in-relation: oblique, without: [modifier, earlier], before: modifier}
        - preposition: modifier
      lemma: ["{verb.lemma}", {head-words: [complement, oblique]}, {preposition: modifier}]
      object: {compact-phrase: modifier}
    examples:
      - tree: "[nsubj Ada/PROPN] sold/VERB [obj maps] [obl [case at] fairs [nmod [case in] Rome/PROPN]]"
        gives: Ada; sold maps at fairs in; Rome

  - id: modifier-of-modifier
    doc: The same one step further down.
    use: clause
    match:
      verb: {not: downward, lacks: ccomp|xcomp}
      complement: {from: verb, via: complement, is: self-standing, not: ranked}
      middle: {from: complement, via: nmod, side: right, has: case}
      modifier: {from: middle, via: nmod, side: right, is: separable-modifier}
    unless:
      - object: {from: verb, via: obj|iobj|attr, is: inner-object}
    all:
      first: {to: middle, via: conj+}
      earlier: {to: modifier, via: conj+}
    emit:
      status: top
      subject: {use: subject-phrase}
      relation:
        - verb-words: verb
        - {phrase-in-relation: complement, without: [middle, first], before: middle}
        - {phrase-in-relation: middle, without: [modifier, earlier], before: modifier}
        - preposition: modifier
      lemma: ["{verb.lemma}", {head-words: [complement, middle]}, {preposition: modifier}]
      object: {compact-phrase: modifier}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] head/NOUN [nmod [case of] [det a] school [nmod [case in] Rome/PROPN]]"
        gives: Ada; is head of a school in; Rome
      - tree: >-
          [nsubj Ada/PROPN] gave/VERB [iobj Bo/PROPN] [obj maps [nmod [case of] [det a] school [nmod
          [case in] Rome/PROPN]]]
        fires: no
