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
        verb: {has: obj}
    do:
      - link: {from: anaphor, to: other, as: other-entity}
    examples:
      - tree: "[nsubj Tom/PROPN] left"
        then: "[nsubj Paul/PROPN] missed [obj him/PRON]"
        refers: "him = Tom"
      - tree: "[nsubj Paul/PROPN] took [obj [det a] map] [obl [case with] him/PRON]"
        refers: "him = Paul"
        fires: no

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
      - tree: "[nsubj Paul/PROPN] met [obj Tom/PROPN] [conj [cc and] thanked/VERB [obj him/PRON]]"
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

  - id: phrase-around-conjunct
    doc: That holds for a coordination too, and for the phrase that it is part of.
    match:
      pronoun: {is: [possessive, anaphor]}
      first: {to: pronoun, via: "conj nmod|det+"}
      phrase: {to: first, via: anchor|nmod, is: mention}
    do:
      - link: {from: pronoun, to: phrase, as: other-entity}
    examples:
      - tree: "[nsubj [det The] size [nmod [case of] [det a] state [conj [cc and]
          [nmod:poss its/PRON] army/NOUN]]] matters"
        refers: "its = state"

  - id: described-by-own-possession
    doc: In "Tom is his brother" and "Tom, his brother" the brother is somebody else's.
    match:
      pronoun: {is: [possessive, anaphor]}
      noun: {to: pronoun, via: nmod|det, lacks: {via: case, side: left}}
      other: {is: mention}
    any:
      - other: {from: noun, via: nsubj|appos}
      - other: {to: noun, via: appos}
    do:
      - link: {from: pronoun, to: other, as: other-entity}
    examples:
      - tree: "[nsubj Paul/PROPN] left"
        then: "[nsubj Tom/PROPN] [cop is] [nmod:poss his/PRON] brother/NOUN"
        refers: "his = Paul"
      - tree: "[nsubj Paul/PROPN] left"
        then: "[nsubj Tom/PROPN [appos [nmod:poss his/PRON] brother]] stayed"
        refers: "his = Paul"

  - id: noun-of-relative-clause
    doc: An argument of a relative clause is not the noun that the clause describes.
    match:
      pronoun: {marks: {mention: [pronoun, dropped]}, is: anaphor, via: nsubj|obj|iobj}
      clause: {to: pronoun, via: nsubj|obj|iobj}
      noun: {to: clause, via: acl, is: mention}
    do:
      - link: {from: pronoun, to: noun, as: other-entity}
    examples:
      - tree: "[nsubj [det The] man [acl:relcl [nsubj he/PRON] met]] left"
        refers: "he = ?"

  - id: higher-subject
    doc: The subject of each clause that a pronoun stands in is a likely antecedent.
    match:
      pronoun: {marks: {mention: [pronoun, dropped]}, is: anaphor}
      clause: {to: pronoun, via: nsubj|obj|iobj|obl|nmod|det|conj|xcomp|ccomp|advcl|acl|appos|amod|csubj|parataxis+}
      subject: {from: clause, via: nsubj, is: mention}
    optional:
      - noun: {from: subject, via: same-entity}
        subject: {PronType: Rel}
    do:
      - link: {from: pronoun, to: subject, as: higher-subject}
      - link: {from: pronoun, to: noun, as: higher-subject}
    examples:
      - tree: "[nsubj Paul/PROPN] said [ccomp [nsubj he/PRON] stayed]"
        edges: "he -higher-subject-> Paul"

  - id: local-subject
    doc: A possessive mostly belongs to the nearest of them, unless it is part of that subject.
    match:
      possessive: {is: [possessive, anaphor]}
      clause: {to: possessive, via: obj|iobj|obl|nmod|det|conj|xcomp|advcl|amod+}
      subject: {from: clause, via: nsubj, is: mention}
    unless:
      - inner: {to: possessive, via: obj|iobj|obl|nmod|det|conj|xcomp|advcl|amod+, has: nsubj}
        clause: {to: inner, via: obj|iobj|obl|nmod|det|conj|xcomp|advcl|amod+}
    optional:
      - noun: {from: subject, via: same-entity}
        subject: {PronType: Rel}
    do:
      - link: {from: possessive, to: subject, as: local-subject}
      - link: {from: possessive, to: noun, as: local-subject}
    examples:
      - tree: "[nsubj Tom/PROPN] said [ccomp [nsubj Paul/PROPN] sold [obj [nmod:poss his/PRON] car]]"
        edges: ["his -local-subject-> Paul", "not his -local-subject-> Tom"]
      - tree: "[nsubj Tom/PROPN] came [conj [cc and] [nsubj Paul/PROPN] sold/VERB [obj [nmod:poss his/PRON] car]]"
        edges: "not his -local-subject-> Tom"

  - id: understood-subject
    doc: So it does to the object in "asked Ada to bring her map", and to the noun in "a man selling his car".
    match:
      possessive: {is: [possessive, anaphor]}
      verb: {to: possessive, via: obj|obl|nmod|det+, lacks: nsubj}
      subject: {is: mention}
    any:
      - subject: {to: verb, via: acl, not: {via: xcomp}}
      - governor: {to: verb, via: xcomp}
        subject: {from: governor, via: "obj|iobj|obl:arg"}
    do:
      - link: {from: possessive, to: subject, as: local-subject}
    examples:
      - tree: "[nsubj Eva/PROPN] asked [obj Ada/PROPN] [xcomp [mark to] bring [obj [nmod:poss her/PRON] map]]"
        edges: "her -local-subject-> Ada"
      - tree: "[nsubj [det A] man [acl selling [obj [nmod:poss his/PRON] car]]] called"
        refers: "his = man"

  - id: first-conjunct
    doc: In "Ada and her son" it belongs to the first conjunct.
    match:
      possessive: {is: [possessive, anaphor]}
      noun: {to: possessive, via: nmod|det}
      first: {to: noun, via: conj, is: mention, lacks: {is: possessive}}
    do:
      - link: {from: possessive, to: first, as: first-conjunct}
    examples:
      - tree: "[nsubj Eva/PROPN] met [obj Ada/PROPN [conj [cc and] [nmod:poss her/PRON] son/NOUN]]"
        edges: "her -first-conjunct-> Ada"

  - id: owner-of-described-noun
    doc: In "Ada's mill, built on her land" the owner of the noun is a rival to the noun and the subject.
    match:
      possessive: {is: [possessive, anaphor]}
      owned: {to: possessive, via: nmod|det}
      participle: {to: owned, via: obl, upos: VERB, lacks: nsubj|mark|aux}
      noun: {to: participle, via: acl}
      owner: {from: noun, via: "nmod:poss", is: mention}
    do:
      - link: {from: possessive, to: owner, as: outer-owner}
    examples:
      - tree: "[nsubj Eva/PROPN] saw [obj [nmod:poss Ada/PROPN [case 's]] mill [acl built/VERB [obl [case on]
          [nmod:poss her/PRON] land]]]"
        edges: "her -outer-owner-> Ada"

  - id: object-before-possessive
    doc: In "thanked Ada for her help" the object is a rival to the subject.
    match:
      possessive: {is: [possessive, anaphor]}
      noun: {to: possessive, via: nmod|det}
      verb: {to: noun, via: obl|obj}
      object: {from: verb, via: obj|iobj, is: mention, before: possessive}
    do:
      - link: {from: possessive, to: object, as: local-object}
    examples:
      - tree: "[nsubj Eva/PROPN] thanked [obj Ada/PROPN] [obl [case for] [nmod:poss her/PRON] help]"
        refers: "her = ?"

  - id: earlier-object
    doc: In "bought a mill and sold it" the object stays the same.
    match:
      pronoun: {marks: {mention: pronoun}, is: anaphor, via: obj}
      verb: {to: pronoun, via: obj, lacks: nsubj}
      first: {to: verb, via: "conj|advcl xcomp*"}
      object: {from: first, via: obj, is: mention, before: pronoun}
    do:
      - link: {from: pronoun, to: object, as: earlier-object}
    examples:
      - tree: "[nsubj Acme/PROPN] bought [obj [det a] mill/Number=Sing] [conj [cc and] sold/VERB [obj it/PRON]]"
        refers: "it = mill"
