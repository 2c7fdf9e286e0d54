version: 1
doc: A plural noun and the list of its members.
tested-with: es/facts
stage: repair

marks:
  member: An apposition that names some or all of the things that its noun counts.

rules:
  - id: members-after-colon
    doc: 'In "tres países: Francia, Italia y Bélgica" each name is one of them.'
    match:
      colon: {form: ":", previous: {upos: [NOUN, ADJ]}}
      noun: {upos: NOUN, Number: Plur, before: colon, has: appos}
      first: {from: noun, via: appos, after: colon, upos: [NOUN, PROPN], has: {via: conj, has: cc}, lacks: cop}
    do:
      - mark: {first: member}
    examples:
      - tree: "vio/VERB [obj ríos/NOUN/Number=Plur [appos [punct :] Ebro/PROPN [conj [cc y] Tajo/PROPN]]]"
        gives: ["; vio; Ebro", "; vio; Tajo"]

  - id: members-after-pronoun
    doc: So it is in "varias especies, entre ellas el lince" and "plusieurs espèces, dont le lynx".
    match:
      pronoun:
        form: {in: member-pronouns}
        via: nmod|obl|case|mark
        side: left
        lacks: {via: case, not: {word: {in: collective-prepositions}}}
      first:
        to: pronoun
        upos: [NOUN, PROPN]
        lacks: [cop|nsubj|nummod|acl, {via: case, besides: pronoun}]
        is: {via: appos|acl|nmod}
      noun: {to: first, upos: NOUN, Number: Plur}
    do:
      - relabel: {from: noun, to: first, as: appos}
      - relabel: {from: first, to: pronoun, as: discourse}
      - mark: {first: member, pronoun: connective}
    examples:
      - tree: "vio/VERB [obj fieras/NOUN/Number=Plur [appos [punct ,] [nmod [case entre] ellas/PRON] [det un] lince]]"
        gives: ["; vio; fieras", "; vio; un lince"]

  - id: members-after-adjective
    doc: '"Tales como" and "tels que" are one preposition, which introduces examples.'
    match:
      such: {via: amod|acl, side: right, lemma: {in: such-adjectives}, next: {via: mark|case}}
      as: {just-after: such}
      example: {to: as, upos: [NOUN, PROPN], lacks: cop|nsubj, not: {to: such, via: any+}}
      noun: {to: such, upos: NOUN}
    do:
      - attach: {node: example, to: noun, as: nmod}
      - attach: {node: such, to: example, as: case}
      - attach: {node: as, to: such, as: fixed}
    examples:
      - tree: "vende/VERB [obj aves/NOUN/Number=Plur [amod tales/ADJ/tal [obl [case como] patos]]]"
        gives: "; vende; patos"
