version: 1
doc: Which phrases are the items of one list, and which are appositions.
tested-with: es/conversion/ancora
stage: repairs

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
      first:
        from: head
        via: "obj? nmod|obl+"
        before: preposition
        after: head
        has: {via: case, lemma: {same: preposition}}
    unless:
      - later:
          from: head
          via: "obj? nmod|obl+"
          after: first
          before: preposition
          has: {via: case, lemma: {same: preposition}}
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

  - id: rest-of-list
    doc: A second object or oblique after a comma, with "y" and a third after it, goes on with the list.
    match:
      second: {via: obj|obl, side: right, is: after-comma, has: {via: conj, has: cc}, not: time}
      verb: {to: second}
      first: {from: verb, via: obj|obl, after: verb, before: second, upos: {same: second}, not: time}
    any:
      - {first: {lacks: case}, second: {lacks: case}}
      - {preposition: {from: first, via: case}, second: {has: {via: case, lemma: {same: preposition}}}}
      - {first: {upos: PROPN, has: case}, second: {has: {via: case, word: {in: locating-prepositions}}}}
    do:
      - attach: {node: second, to: first, as: conj}
      - move-dependents: {from: second, to: first, via: conj}
    examples:
      - tree: "vende/VERB [obj trigo] [obj [punct ,] maíz [conj [cc y] arroz/NOUN]]"
        edges: [trigo -conj-> maíz, trigo -conj-> arroz]
      - tree: >-
          vive/VERB [obl [case a] Perú/PROPN] [obl [punct ,] [case en] Chile/PROPN [conj [cc y] [case en] Cuba/PROPN]]
        edges: [Perú -conj-> Chile, Perú -conj-> Cuba]
      - tree: "vive/VERB [obl [case de] pan] [obl [punct ,] [case de] vino [conj [cc y] [case de] sal/NOUN]]"
        edges: pan -conj-> vino

  - id: argument-with-conjunction
    doc: A noun after "y" or "así como" is a conjunct of the argument before it, and no argument of its own.
    match:
      second: {via: obj|obl, side: right, upos: [NOUN, PROPN], has: cc, lacks: case|conj}
      verb: {to: second}
      first: {from: verb, via: obj, after: verb, before: second}
    do:
      - attach: {node: second, to: first, as: conj}
    examples:
      - tree: "vende/VERB [obj trigo] [obl [cc y] arroz]"
        edges: trigo -conj-> arroz

  - id: list-of-years
    doc: A year after another and a comma is its conjunct.
    match:
      second: {form: {regex: "[12][0-9]{3}"}, via: nummod|nmod|obl|appos|obj|xcomp|dep, lacks: case}
      comma: {just-before: second, form: ","}
      first: {just-before: comma, form: {regex: "[12][0-9]{3}"}, not: {from: second, via: any+}}
    do:
      - attach: {node: second, to: first, as: conj}
    examples:
      - tree: "ganó/VERB [obl [case en] 1975/NUM] [punct ,] [obl 1977/NUM]"
        edges: 1975 -conj-> 1977

  - id: description-before-subject
    doc: In "Hijo de un juez, Bo estudió" the name is the subject. An apposition would end with a comma.
    match:
      name: {via: appos, upos: PROPN, previous: {form: ","}}
      description: {to: name, is: {via: nsubj}, has: nmod, lacks: det|flat}
      verb: {to: description, after: name}
    unless:
      - comma: {form: ",", after: name, before: verb}
    do:
      - attach: {node: name, to: verb, as: nsubj}
      - relabel: {from: verb, to: description, as: dislocated}
    examples:
      - tree: "[nsubj Hijo [nmod [case de] Ada/PROPN] [appos [punct ,] Bo/PROPN]] estudió"
        edges: estudió -nsubj-> Bo
      - tree: "[nsubj Banco [nmod [case de] Lima/PROPN] [appos [punct ,] Perú/PROPN [punct ,]]] quebró"
        fires: no

  - id: object-after-comma
    doc: Any other is an aside on the first.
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

  - id: modifier-after-pair
    doc: A phrase straight after "entre A y B" belongs to B.
    match:
      pair: {via: nmod, has: [conj, {via: case, word: {in: collective-prepositions}}]}
      noun: {to: pair}
      last: {from: pair, via: conj}
      phrase: {from: noun, via: nmod, after: last, has: {via: case, just-after: last}}
    do:
      - attach: {node: phrase, to: last, as: nmod}
    examples:
      - tree: "lazo/NOUN [nmod [case entre] ruido [conj [cc y] miedo/NOUN]] [nmod [case al] cambio]"
        edges: miedo -nmod-> cambio

  - id: participle-joined-to-name
    doc: In "né à Lille et mort à Nice" the second participle is coordinated with the first.
    match:
      word:
        via: conj
        upos: [NOUN, ADJ, VERB]
        is: participle-ending
        has: cc
        lacks: det|case|nsubj|aux
        next: {upos: [ADP, DET]}
      name: {to: word, upos: [PROPN, NUM], lacks: cop}
      participle: {to: name, via: obl nmod*, VerbForm: Part}
    do:
      - attach: {node: word, to: participle, as: conj}
      - set: {word: {upos: VERB, VerbForm: Part, Tense: Past}}
    examples:
      - tree: "né/VERB/VerbForm=Part [obl [case à] Lille/PROPN [conj [cc et] mort/NOUN [nmod [case à] Nice/PROPN]]]"
        tested-with: fr/conversion/sequoia
        edges: né -conj-> mort

  - id: oblique-after-second-verb
    doc: An oblique that follows the second of two verbs is that verb's, if the first has one of its own.
    match:
      second: {via: conj, upos: VERB}
      first: {to: second, has: {via: obl|obj, side: right, before: second}}
      oblique: {from: first, via: obl, after: second}
    do:
      - attach: {node: oblique, to: second, as: "{oblique.label}"}
    examples:
      - tree: "nació/VERB [obl [case en] Lima/PROPN] [conj [cc y] murió/VERB] [obl [case en] Quito/PROPN]"
        edges: murió -obl-> Quito

  - id: object-after-second-verb
    doc: So is an object, if the first verb takes none.
    match:
      second: {via: conj, upos: VERB, lacks: obj}
      first: {to: second, lemma: {in: [intransitive-verbs, objectless-verbs]}}
      object: {from: first, via: obj, after: second}
    do:
      - attach: {node: object, to: second, as: obj}
    examples:
      - tree: "crece/VERB/crecer [conj [cc y] causa/VERB] [obj daños]"
        edges: causa -obj-> daños
