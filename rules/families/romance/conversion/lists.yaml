version: 1
doc: Which phrases are the items of one list, and which are appositions.
tested-with: es/conversion/ancora
stage: repairs

patterns:
  after-comma:
    doc: A phrase that begins after a comma.
    any: [{previous: {form: ","}}, {has: {via: det|amod|nummod|case, side: left, previous: {form: ","}}}]

rules:
  - id: name-as-apposition
    doc: A noun and a name with no conjunction are no list.
    match:
      name: {via: conj, upos: PROPN, is: after-comma, lacks: case|det|cc}
      noun: {to: name, upos: NOUN, lacks: {via: conj, besides: name}}
    do:
      - relabel: {from: noun, to: name, as: appos}
    examples:
      - tree: "[det su] hija/NOUN [conj [punct ,] Ada/PROPN]"
        edges: hija -appos-> Ada

  - id: conjunct-with-preposition
    doc: A conjunct that repeats a preposition goes with the last phrase that has the same one.
    match:
      conjunct: {via: conj, upos: [NOUN, PROPN, NUM], lacks: cop}
      preposition: {from: conjunct, via: case, side: left}
      head: {to: conjunct, lacks: {via: case, lemma: {same: preposition}}}
      first: {from: head, via: "obj? nmod|obl+", before: preposition, after: head, has: {via: case, lemma: {same: preposition}}}
    unless:
      - later: {from: head, via: "obj? nmod|obl+", after: first, before: preposition, has: {via: case, lemma: {same: preposition}}}
    do:
      - attach: {node: conjunct, to: first, as: conj}
    examples:
      - tree: "[det un] muro/NOUN [nmod [case de] piedra] [conj [cc y] [case de] barro/NOUN]"
        edges: piedra -conj-> barro
      - tree: "[det un] muro/NOUN [nmod [case de] placas [nmod [case de] piedra]] [conj [cc y] [case de] barro/NOUN]"
        edges: piedra -conj-> barro

  - id: conjunct-of-higher-phrase
    doc: If there is none below, it goes with the nearest such phrase above.
    match:
      conjunct: {via: conj, upos: [NOUN, PROPN, NUM], lacks: cop}
      preposition: {from: conjunct, via: case, side: left}
      head: {to: conjunct, is: {via: nmod}, lacks: {via: case, lemma: {same: preposition}}}
      first: {to: head, via: nmod+, has: {via: case, lemma: {same: preposition}}}
    do:
      - attach: {node: conjunct, to: first, as: conj}
    examples:
      - tree: "[case en] casas/NOUN [nmod [case de] barro [conj [cc y] [case en] cuevas/NOUN]]"
        edges: casas -conj-> cuevas

  - id: modifier-after-comma
    doc: A noun after a comma, with no preposition, is an apposition.
    match:
      noun: {via: nmod, side: right, upos: [NOUN, PROPN], is: after-comma, lacks: case|mark, not: time}
      head: {to: noun, upos: [NOUN, PROPN]}
    do:
      - relabel: {from: head, to: noun, as: appos}
    examples:
      - tree: "Ada/PROPN [nmod [punct ,] piloto]"
        edges: Ada -appos-> piloto
      - tree: "Ada/PROPN [nmod [punct ,] [det una] piloto]"
        edges: Ada -appos-> piloto

  - id: object-after-comma
    doc: A second object after a comma is an aside on the first.
    match:
      second: {via: obj, side: right, upos: [NOUN, PROPN], is: after-comma, lacks: case}
      verb: {to: second}
      first: {from: verb, via: obj|obl, after: verb, before: second, upos: [NOUN, PROPN]}
    unless:
      - first: {via: obl, is: after-comma}
    do:
      - attach: {node: second, to: first, as: parataxis}
    examples:
      - tree: "viene/VERB [obl [case de] Lima/PROPN] [obj [punct ,] [det una] ciudad]"
        edges: Lima -parataxis-> ciudad
      - tree: "vende/VERB [obl [punct ,] [case en] Lima/PROPN] [obj [punct ,] [det una] casa]"
        fires: no
