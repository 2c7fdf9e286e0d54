version: 1
doc: In "Ada drew maps and Bo charts" the second clause leaves out the verb.
tested-with: en/facts

rules:
  - id: gapping
    doc: The two phrases that are left are the subject and the object of the first clause's verb.
    match:
      verb: {is: predicate, not: [downward, governing], has: obj|obl|attr}
      subject: {from: verb, via: conj, is: nominal, lacks: case|advmod|cop}
      object: {from: subject, via: orphan, side: right}
    unless:
      - third: {from: subject, via: orphan, besides: object}
      - own: {from: verb, via: obj|attr}
        object: {has: case}
    emit:
      subject: {argument: subject, without: object}
      relation: [{verb-words: verb}, {preposition: object}]
      object: {argument: object}
    examples:
      - tree: "[nsubj Ada/PROPN] drew/VERB [obj maps] [conj [cc and] Bo/PROPN [orphan charts/NOUN]]"
        gives: Bo; drew; charts
      - tree: "[nsubj Ada/PROPN] drew/VERB [obj maps] [conj [cc and] Bo/PROPN [orphan charts/NOUN] [orphan today/NOUN]]"
        fires: no
      - tree: "[nsubj Ada/PROPN] sent/VERB [obj maps] [conj [cc and] charts/NOUN [orphan [case to] Bo/PROPN]]"
        fires: no
