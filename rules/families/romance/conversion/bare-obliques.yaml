version: 1
doc: A noun that the parser could not place is drawn as an oblique, although it has no preposition.
tested-with: fr/conversion/sequoia
stage: repairs

patterns:
  bare-oblique:
    doc: Such a noun. Only a time or a circumstance can be a true one.
    via: obl|dep
    upos: [NOUN, PROPN]
    lacks: case|mark|cop|nsubj
    not: [time, {word: {in: [circumstance-nouns, preposition-nouns]}}]

rules:
  - id: oblique-after-pair
    doc: What follows "entre A" and "et" is the other of the two.
    match:
      preposition: {via: case, word: {in: collective-prepositions}}
      first: {to: preposition, upos: [NOUN, PROPN, NUM], lacks: conj, not: {Number: Plur, lacks: nummod}}
      last: {from: first, via: any*, next: {via: cc}}
      conjunction: {just-after: last}
      second:
        to: conjunction
        after: first
        is: [nominal, {via: conj|obl|obj|nmod}]
        lacks: case|cop|nsubj
        not: {to: first, via: any+}
    do:
      - attach: {node: second, to: first, as: conj}
    examples:
      - tree: "vit/VERB [obl [case entre] Lyon/PROPN] [conj [cc et] Nice/PROPN]"
        edges: Lyon -conj-> Nice

  - id: list-after-argument
    doc: After a comma, with "et" and another noun to follow, it goes on with the argument before.
    match:
      second: {is: [bare-oblique, after-comma], side: right, has: {via: conj, has: cc}}
      verb: {to: second}
      first: {from: verb, via: obj|obl, after: verb, before: second, upos: [NOUN, PROPN], not: time}
    unless:
      - between: {from: verb, via: {not: punct}, after: first, before: second}
    do:
      - attach: {node: second, to: first, as: conj}
      - move-dependents: {from: second, to: first, via: conj}
    examples:
      - tree: "prend/VERB [obj Lyon/PROPN] [obl [punct ,] [det les] ports [conj [cc et] Nice/PROPN]]"
        edges: [Lyon -conj-> ports, Lyon -conj-> Nice]
      - tree: "prend/VERB [obj Lyon/PROPN] [advmod vite] [obl [punct ,] [det les] ports [conj [cc et] Nice/PROPN]]"
        fires: no

  - id: bare-oblique-as-object
    doc: After a verb that may have an object and has none, it is the object.
    match:
      noun:
        is: bare-oblique
        side: right
        not: after-comma
        any: [{has: det|nummod}, {upos: PROPN, previous: {upos: VERB}}]
      verb:
        to: noun
        upos: VERB
        lemma: {not: {in: [objectless-verbs, intransitive-verbs]}}
        lacks: obj|xcomp|ccomp|expl:pv|expl:pass|expl:comp|aux:pass|obl:agent
        not: {VerbForm: Part, Tense: Past, lacks: aux}
    do:
      - relabel: {from: verb, to: noun, as: obj}
    examples:
      - tree: "longe/VERB [obl [det la] côte]"
        edges: longe -obj-> côte
      - tree: "longe/VERB [obl Lyon/PROPN]"
        edges: longe -obj-> Lyon
      - tree: "règne/VERB [obl [case sur] Lyon/PROPN] [obl [punct ,] [det un] port]"
        fires: no

  - id: bare-oblique-as-apposition
    doc: After a name and a comma it describes the name.
    match:
      noun: {is: bare-oblique, side: right, upos: NOUN}
      start: {from: noun, via: "det|amod?", previous: {form: ","}}
      comma: {just-before: start}
      last: {just-before: comma, upos: PROPN}
      name: {to: last, via: "flat?", is: {via: nsubj|obj|obl|xcomp}}
    do:
      - attach: {node: noun, to: name, as: appos}
    examples:
      - tree: "aime/VERB [obj Lyon/PROPN] [obl [punct ,] [det un] port]"
        edges: Lyon -appos-> port

  - id: name-before-description
    doc: In "Bo, le pilote, rit" the name is the subject.
    match:
      name: {is: bare-oblique, side: left, upos: PROPN}
      verb: {to: name}
      description: {from: verb, via: nsubj, after: name, before: verb, upos: NOUN, is: after-comma, lacks: appos}
      comma: {form: ",", after: description, before: verb}
    unless:
      - between: {from: verb, via: {not: punct}, after: name, before: description}
    do:
      - relabel: {from: verb, to: name, as: "{description.label}"}
      - attach: {node: description, to: name, as: appos}
    examples:
      - tree: "[obl Bo/PROPN] [nsubj [punct ,] [det le] pilote] [punct ,] rit/VERB"
        edges: [rit -nsubj-> Bo, Bo -appos-> pilote]
      - tree: "[obl Bo/PROPN] [advmod hier] [nsubj [punct ,] [det le] pilote] [punct ,] rit/VERB"
        fires: no
