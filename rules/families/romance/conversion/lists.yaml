version: 1
doc: Which phrases are the items of one list, and which are appositions.
tested-with: es/conversion/ancora
stage: repairs

patterns:
  after-comma:
    doc: A phrase that begins after a comma.
    any: [{previous: {form: ","}}, {has: {via: det|amod|nummod|case, side: left, previous: {form: ","}}}]

rules:
  - id: middle-of-list
    doc: An apposition would end with a comma. In "A, B y C" there is none, and B is an item like A.
    match:
      item: {via: appos|nmod, side: right, upos: [NOUN, PROPN], is: after-comma, lacks: case}
      first: {to: item, upos: {same: item}}
      last: {from: first, via: conj, after: item, has: {via: cc, not: {previous: {form: ","}}}, not: clausal}
    do:
      - relabel: {from: first, to: item, as: conj}
    examples:
      - tree: "trigo/NOUN [appos [punct ,] maíz] [conj [cc y] arroz/NOUN]"
        edges: trigo -conj-> maíz
      - tree: "[det el] trigo/NOUN [appos [punct ,] [det el] maíz] [conj [cc y] [det el] arroz/NOUN]"
        edges: trigo -conj-> maíz

  - id: rest-of-list
    doc: So it is where C hangs on B, and A and B are alike in their articles.
    match:
      item: {via: appos|nmod, side: right, upos: [NOUN, PROPN], is: after-comma, lacks: case}
      first: {to: item, upos: {same: item}}
      last: {from: item, via: conj, has: cc, not: clausal}
    unless:
      - {first: {has: det|nummod}, item: {lacks: det}}
    do:
      - relabel: {from: first, to: item, as: conj}
      - move-dependents: {from: item, to: first, via: conj}
    examples:
      - tree: "trigo/NOUN [appos [punct ,] maíz [conj [cc y] arroz/NOUN]]"
        edges: [trigo -conj-> maíz, trigo -conj-> arroz]
      - tree: "[det sus] hijos/NOUN [appos [punct ,] médicos [conj [cc y] pilotos/NOUN]]"
        fires: no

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
