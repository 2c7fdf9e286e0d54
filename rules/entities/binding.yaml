version: 1
doc: What the place of a pronoun in its sentence says of its antecedent.
include: rules/entities/inventory
tested-with: en/entities
stage: links

rules:
  - id: co-argument
    doc: Two arguments of one verb are different, or one would be a reflexive.
    match:
      anaphor: {is: anaphor, not: possessive, via: nsubj|obj|iobj|obl}
      verb: {to: anaphor, via: nsubj|obj|iobj|obl}
      other: {from: verb, via: nsubj|obj|iobj|obl, is: mention}
    unless:
      - anaphor: {via: obl, marks: {mention: pronoun}, has: {via: case, word: {in: reflexive-prepositions}}}
    do:
      - link: {from: anaphor, to: other, as: other-entity}
    examples:
      - tree: "[nsubj Tom/PROPN] left"
        then: "[nsubj Paul/PROPN] missed [obj him/PRON]"
        refers: "him = Tom"
      - tree: "[nsubj Paul/PROPN] took [obj [det a] map] [obl [case with] him/PRON]"
        refers: "him = Paul"

  - id: understood-co-argument
    doc: So is a subject that the verb shares with an earlier one.
    match:
      pronoun: {marks: {mention: pronoun}, is: anaphor, via: obj|iobj|obl,
        lacks: {via: case, word: {in: reflexive-prepositions}}}
      verb: {to: pronoun, via: obj|iobj|obl, lacks: nsubj}
      first: {to: verb, via: conj|advcl|xcomp+, not: {has: [obj, xcomp]}}
      subject: {from: first, via: nsubj, is: mention}
    do:
      - link: {from: pronoun, to: subject, as: other-entity}
    examples:
      - tree: "[nsubj Paul/PROPN] met [obj Tom/PROPN] [conj [cc and] thanked [obj him/PRON]]"
        refers: "him = Tom"
      - tree: "[nsubj Paul/PROPN] tried [xcomp [mark to] thank [obj him/PRON]]"
        refers: "him = ?"

  - id: containing-phrase
    doc: A pronoun does not stand for a phrase that it is part of.
    match:
      pronoun: {marks: {mention: pronoun}, is: anaphor, via: nmod|det}
      phrase: {to: pronoun, via: nmod|det+, is: mention}
    do:
      - link: {from: pronoun, to: phrase, as: other-entity}
    examples:
      - tree: "[nsubj [det A] friend [nmod [case of] [nmod:poss her/PRON] son]] left"
        refers: "her = ?"

  - id: higher-subject
    doc: The subject of each clause that a pronoun stands in is a likely antecedent.
    match:
      pronoun: {marks: {mention: [pronoun, dropped]}, is: anaphor}
      clause: {to: pronoun, via: nsubj|obj|iobj|obl|nmod|det|conj|xcomp|ccomp|advcl|acl|appos|amod|advmod|csubj|parataxis+, has: nsubj}
      subject: {from: clause, via: nsubj, is: mention}
    do:
      - link: {from: pronoun, to: subject, as: higher-subject}
    examples:
      - tree: "[nsubj Tom/PROPN] left"
        then: "[nsubj Paul/PROPN] said [ccomp [nsubj he/PRON] stayed]"
        edges: "he -higher-subject-> Paul"

  - id: local-subject
    doc: For a possessive, the nearest of them is the likeliest.
    match:
      possessive: {is: possessive}
      subject: {from: possessive, via: higher-subject}
      clause: {to: subject, via: nsubj}
    unless:
      - nearer: {from: possessive, via: higher-subject|local-subject}
        inner: {to: nearer, via: nsubj}
        clause: {to: inner, via: nsubj|obj|iobj|obl|nmod|det|conj|xcomp|ccomp|advcl|acl|appos|amod|advmod|csubj|parataxis+}
    do:
      - relabel: {from: possessive, to: subject, via: higher-subject, as: local-subject}
    examples:
      - tree: "[nsubj Tom/PROPN] said [ccomp [nsubj Paul/PROPN] sold [obj [nmod:poss his/PRON] car]]"
        edges: ["his -local-subject-> Paul", "his -higher-subject-> Tom"]
