version: 1
doc: spaCy's parsers have no label for a clause that leaves out its verb, and draw it as an item of a list.
tested-with: es/conversion/ancora
stage: repairs

rules:
  - id: gapping-of-oblique
    doc: In "Ada vive en Lima y su hijo en Quito" the conjunct lacks the preposition that comes again after it.
    match:
      subject: {via: conj, upos: [NOUN, PROPN], has: [cc, nmod], lacks: case|cop}
      oblique: {to: subject, is: {via: obl, side: right}, upos: [PROPN, NUM]}
      preposition: {from: oblique, via: case, word: {not: {in: genitive-prepositions}}}
      rest: {from: subject, via: nmod, upos: {same: oblique}, has: {via: case, lemma: {same: preposition}}}
      verb: {to: oblique, has: nsubj}
    unless:
      - subject: {upos: PROPN}
    do:
      - attach: {node: subject, to: verb, as: conj}
      - relabel: {from: subject, to: rest, as: orphan}
    examples:
      - tree: >-
          [nsubj Ada/PROPN] vive/VERB [obl [case en] Lima/PROPN [conj [cc y] [det su] hijo/NOUN
          [nmod [case en] Quito/PROPN]]]
        edges: [vive -conj-> hijo, hijo -orphan-> Quito]
      - tree: >-
          [nsubj Ada/PROPN] vive/VERB [obl [case en] Lima/PROPN [conj [cc y] Ambato/PROPN [nmod [case en]
          Ecuador/PROPN]]]
        fires: no

  - id: gapping-of-attribute
    doc: In "su padre era médico y su madre, maestra" a bare noun is not coordinated with one that has a possessive.
    match:
      possessive: {via: det, Poss: Yes, previous: {via: cc}}
      subject: {to: possessive, upos: NOUN, is: {via: conj}, word: {in: owned-nouns}, lacks: cop|case}
      first: {to: subject, has: [cop, nsubj]}
      rest: {from: subject, via: appos|amod|nmod|conj, side: right, upos: [NOUN, ADJ], lacks: case|cc}
    do:
      - relabel: {from: subject, to: rest, as: orphan}
    examples:
      - tree: >-
          [nsubj Bo/PROPN] [cop era] juez/NOUN [conj [cc y] [det su/DET/Poss=Yes] madre/NOUN [appos [punct ,] maestra]]
        edges: madre -orphan-> maestra

  - id: gapping-after-time
    doc: In "produjo cien en 1945 y en 1960 mil" a year is no conjunct of an amount or a place. It opens a clause.
    match:
      year: {via: conj, form: {regex: "[12][0-9]{3}"}, has: [cc, case]}
      noun: {to: year, upos: [NOUN, PROPN], not: time, lacks: cop}
      verb: {to: noun, via: "obj|obl? nmod*", is: clausal, before: noun}
    unless:
      - earlier: {from: verb, via: any+, before: year, after: noun, is: time}
    all:
      rest: {from: noun, via: nmod, after: year}
    do:
      - attach: {node: rest, to: year, as: nmod}
      - attach: {node: year, to: verb, as: parataxis}
    examples:
      - tree: "produjo/VERB [obj trigo [conj [cc y] [case en] 1960/NUM]]"
        edges: produjo -parataxis-> 1960
      - tree: "produjo/VERB [obj trigo [amod 1950/NUM] [conj [cc y] [case en] 1960/NUM]]"
        fires: no

  - id: gapping-of-object
    doc: In "Ana estudió derecho y Luis, medicina" the name is like the subject, and the last noun like the object.
    match:
      subject: {via: conj, upos: PROPN, has: [cc, appos], lacks: case}
      rest: {from: subject, via: appos, upos: NOUN, is: after-comma, lacks: nmod|acl}
      object: {to: subject, upos: NOUN, is: {via: obj}, lacks: det|case}
      verb: {to: object, has: {via: nsubj, upos: PROPN}}
    do:
      - attach: {node: subject, to: verb, as: conj}
      - relabel: {from: subject, to: rest, as: orphan}
    examples:
      - tree: "[nsubj Ana/PROPN] vende/VERB [obj pan [conj [cc y] Luis/PROPN [appos [punct ,] sal]]]"
        edges: [vende -conj-> Luis, Luis -orphan-> sal]
