version: 1
doc: Names, genitives and appositions that a parser tears apart or labels loosely.
tested-with: de/analysis
stage: repair

patterns:
  bare-name: {upos: PROPN, lacks: det|case|cc}

rules:
  - id: split-name
    doc: Two names side by side are one if the verb would otherwise have two subjects or two objects.
    before: second-subject
    match:
      verb: {}
      rest: {from: verb, via: nsubj|obj, is: bare-name}
      phrase: {from: verb, via: nsubj, before: rest}
      name: {from: phrase, via: appos|flat*, upos: PROPN, just-before: rest}
    any:
      - rest: {via: nsubj}
      - object: {from: verb, via: obj|ccomp, besides: rest}
    do:
      - attach: {node: rest, to: name, as: flat}
    examples:
      - tree: "[nsubj Ada/PROPN] [nsubj Berg/PROPN] kauft/VERB [obj Brot]"
        edges: Ada -flat-> Berg
      - tree: "[nsubj Ada/PROPN] [nsubj Berg/PROPN] lacht/VERB"
        edges: Ada -flat-> Berg
      - tree: "[nsubj Ada/PROPN] [obj Berg/PROPN] [obj Brot] kauft/VERB"
        edges: Ada -flat-> Berg

  - id: genitive-before-noun
    doc: A name with -s before a noun that has no article is its possessor.
    match:
      owner: {via: {exactly: [nmod, dep]}, side: left, is: bare-name}
      noun: {to: owner, upos: NOUN, lacks: det}
      last: {from: owner, via: "flat?", form: {regex: ".+s"}}
    do:
      - relabel: {from: noun, to: owner, as: "nmod:poss"}
    examples:
      - tree: "[nmod Adas/PROPN] Buch/NOUN"
        edges: Buch -nmod:poss-> Adas

  - id: stray-genitive
    doc: A genitive that follows a noun belongs to it, not to the verb.
    match:
      genitive: {via: obl|obj, Case: Gen, upos: NOUN, lacks: case}
      verb: {to: genitive, lemma: {not: {in: genitive-verbs}}}
      determiner: {from: genitive, via: det, Case: Gen}
      noun: {just-before: determiner, upos: NOUN, from: verb, via: nsubj|obj|obl nmod*}
    do:
      - attach: {node: genitive, to: noun, as: nmod}
    examples:
      - tree: "[nsubj Kinder] [obl [det beider/Case=Gen] Gruppen/Case=Gen] lernen/VERB"
        edges: Kinder -nmod-> Gruppen

  - id: genitive-of-last-conjunct
    doc: Unlike conjuncts share no genitive. In "die Bretagne und Teile der Küste" it goes with the noun before it.
    match:
      genitive: {via: nmod, lacks: case, has: det, side: right}
      first: {to: genitive, has: conj}
      last: {from: first, via: conj, upos: NOUN, before: genitive}
    any:
      - first: {upos: PROPN}
      - {first: {Number: Sing, has: det}, last: {Number: Plur, lacks: det}}
    do:
      - attach: {node: genitive, to: last, as: nmod}
    examples:
      - tree: "Rom/PROPN [conj [cc und] Teile/NOUN] [nmod [det der] Küste]"
        edges: Teile -nmod-> Küste
      - tree: "[det der] Rat/NOUN/Number=Sing [conj [cc und] Freunde/NOUN/Number=Plur] [nmod [det der] Opfer]"
        edges: Freunde -nmod-> Opfer

  - id: addressee-of-speaker
    doc: In "…, sagte Ada Berg gegenüber der Presse" the last phrase says to whom, and is no part of the speaker.
    match:
      phrase: {via: nmod, has: {via: case, form: gegenüber}}
      verb: {to: phrase, via: "nsubj appos|nmod* nmod", before: phrase, has: {via: ccomp, side: left}}
    do:
      - attach: {node: phrase, to: verb, as: obl}
    examples:
      - tree: "[ccomp [nsubj es/PRON] taut] sagte/VERB [nsubj Berg/PROPN [nmod [case gegenüber] [det der] Presse]]"
        edges: sagte -obl-> Presse

  - id: members-of-group
    doc: The phrase after "darunter" or "etwa" names some of a group, not all of it.
    match:
      noun: {}
      members: {from: noun, via: appos, has: {via: advmod|case, side: left, form: {in: example-adverbs}}}
    do:
      - relabel: {from: noun, to: members, as: parataxis}
    examples:
      - tree: "Gäste/NOUN [appos [punct ,] [advmod darunter] Ada/PROPN]"
        edges: Gäste -parataxis-> Ada

  - id: apposition-beyond-verb
    doc: An apposition that the finite verb parts from its noun is an afterthought.
    match:
      apposition: {via: appos, side: right}
      noun: {to: apposition, is: {via: nsubj|obj}}
      finite: {to: noun, via: nsubj|obj, VerbForm: Fin, after: noun, before: apposition}
    do:
      - relabel: {from: noun, to: apposition, as: parataxis}
    examples:
      - conllu: |
          1 Gäste _ NOUN  _ _            2 nsubj _ _
          2 kamen _ VERB  _ VerbForm=Fin 0 root  _ _
          3 Ada   _ PROPN _ _            1 appos _ _
        edges: Gäste -parataxis-> Ada

  - id: name-in-pieces
    doc: Some treebanks hang each word of a name on the noun before it.
    match:
      name: {via: appos, upos: PROPN}
      noun: {to: name, upos: NOUN}
      rest: {from: noun, via: appos|flat, just-after: name}
    all:
      others: {from: noun, via: flat, after: rest}
    do:
      - attach: {node: rest, to: name, as: flat}
      - attach: {node: others, to: name, as: flat}
    examples:
      - tree: "Sender/NOUN [appos Radio/PROPN] [appos Bern/PROPN]"
        edges: Radio -flat-> Bern

  - id: name-with-von
    doc: In "der Ingenieur Carl von Linde" the last words end the name, and say nothing of the noun.
    match:
      name: {via: appos, upos: PROPN, entity: person}
      noun: {to: name, upos: NOUN}
      rest: {from: noun, via: nmod, after: name, upos: PROPN}
      von: {from: rest, via: case, form: von, previous: {upos: PROPN}}
    do:
      - attach: {node: rest, to: name, as: nmod}
    examples:
      - tree: "Ingenieur/NOUN [appos Carl/PROPN/entity=person] [nmod [case von] Berg/PROPN]"
        edges: Carl -nmod-> Berg

  - id: genitive-as-apposition
    doc: In "die Küste Chiles" the -s shows that the name is not the coast's.
    match:
      name: {via: appos|flat, upos: PROPN, Case: Gen, form: {regex: ".+s"}, lemma: {regex: ".*[^s]"}}
      noun: {to: name, upos: NOUN, word: {not: {in: [titles, forms-of-address]}}}
    do:
      - relabel: {from: noun, to: name, as: nmod}
    examples:
      - tree: "Küste/NOUN [appos Chiles/PROPN/Chile/Case=Gen]"
        edges: Küste -nmod-> Chiles

  - id: title-in-name
    doc: Titles are compounded freely, so their last part tells them. Some treebanks make them part of the name.
    match:
      title: {upos: NOUN, has: flat, is: office}
      name: {from: title, via: flat, upos: PROPN, just-after: title}
    all:
      rest: {from: title, via: flat, after: name}
    do:
      - relabel: {from: title, to: name, as: appos}
      - attach: {node: rest, to: name, as: flat}
    examples:
      - tree: "Umweltministerin/NOUN [flat Ada/PROPN] [flat Berg/PROPN]"
        edges: [Umweltministerin -appos-> Ada, Ada -flat-> Berg]
