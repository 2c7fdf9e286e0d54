version: 1
doc: Facts that no verb states. The sentence presupposes them, so they are asserted wherever it mentions them.
tested-with: en/facts

patterns:
  referring:
    doc: A phrase that names one thing or group, and does not deny or quantify it.
    not: [quantified, excluded]
  local-case:
    doc: A noun in such a case is often a postposition.
    Case: [Ine, Ela, Ill, Ade, Abl, All, Ess, Loc]
  descriptive-noun: {upos: NOUN, word: {not: {in: [forms-of-address, months, quantity-nouns]}}}
  bare-description:
    is: descriptive-noun
    lacks: [case, nummod, {via: advmod, not: scopal-adverb}, {via: conj, not: distributive}]
    not: excluded

rules:
  - id: apposition
    doc: A description that is set off after a name or a definite phrase.
    match:
      noun: {upos: [NOUN, PROPN], is: [referring, definite], lacks: conj}
      description: {from: noun, via: appos, is: bare-description, any: [non-restrictive, distributive]}
    unless:
      - {noun: {Number: Plur}, description: {any: [{Number: Sing}, {has: conj}, distributive]}}
    emit:
      subject: {antecedent: noun}
      relation: "{added-words[is]}"
      lemma: "{added-lemmas[is]}"
      object: {argument: description}
      implicit: yes
    examples:
      - tree: "[nsubj Ada/PROPN [appos [punct ,] [det a] pilot]] sang/VERB"
        gives: Ada; is; a pilot

  - id: name-in-apposition
    doc: A name after its description.
    match:
      description: {is: [referring, descriptive-noun], lacks: nummod}
      name:
        from: description
        via: appos|flat
        upos: PROPN
        side: right
        lacks: case|conj
        not: [excluded, distributive]
    unless:
      - description: {Number: Plur}
      - {name: {not: non-restrictive}, description: {word: {in: eponymous-nouns}}}
      - earlier: {from: description, via: appos|flat, before: name}
      - {name: {via: flat}, description: {word: {not: {in: titles}}}}
      - {name: {is: non-restrictive}, description: {not: definite}}
      - nearer: {from: description, via: nmod, upos: PROPN, before: name}
    all:
      rest: {from: description, via: flat, after: name}
    emit:
      subject: {argument: [name, rest]}
      relation: "{added-words[is]}"
      lemma: "{added-lemmas[is]}"
      object: {antecedent: description, without: [name, rest]}
      implicit: yes
    examples:
      - tree: "[nsubj [det the] pilot [appos [punct ,] Ada/PROPN]] sang/VERB"
        gives: Ada; is; the pilot

  - id: title
    doc: An office or a trade before a name.
    match:
      name: {upos: PROPN}
      title: {from: name, via: compound|nmod, side: left, lacks: case, word: {not: {in: forms-of-address}}}
    any:
      - title: {word: {in: titles}}
      - title: {via: "nmod:desc"}
    unless:
      - name: {any: [{Number: Plur}, {has: conj}]}
      - word: {from: name, via: "flat?", word: {in: [titles, named-things]}}
      - other: {from: name, via: amod|compound, besides: title}
    emit:
      subject: {proper-name: name}
      relation: "{added-words[is]}"
      lemma: "{added-lemmas[is]}"
      object: {subtree: title}
      implicit: yes
    examples:
      - tree: "[nsubj [compound Senator/PROPN] Ada/PROPN] sang/VERB"
        gives: Ada; is; Senator

  - id: possessive
    doc: A possessor before a thing. A superlative or an event is not had.
    match:
      thing: {upos: NOUN, is: referring, not: [ranked, local-case], lacks: {via: acl, has: mark}}
      owner: {from: thing, via: "nmod:poss", upos: [PROPN, NOUN], is: [referring, definite], not: time}
    unless:
      - owner: {Case: Nom, lacks: case}
    emit:
      subject: {argument: owner}
      relation: "{added-words[has]}"
      lemma: "{added-lemmas[has]}"
      object: {possession: thing}
      implicit: yes
    examples:
      - tree: "[nsubj [nmod:poss Ada/PROPN [case 's/PART]] plane] landed/VERB"
        gives: Ada; has; plane

  - id: place-of-name
    doc: One name with "in" after another says where it is.
    match:
      name: {upos: PROPN, is: referring, lacks: conj}
      place: {from: name, via: nmod, upos: PROPN, side: right, word: {not: {in: months}}}
      preposition: {from: place, via: case, form: {in: place-prepositions}}
    emit:
      subject: {antecedent: name, before: preposition}
      relation: ["{added-words[is]}", {word: preposition}]
      lemma: "{added-lemmas[is]} {preposition.lemma}"
      object: {argument: place}
      implicit: yes
    examples:
      - tree: "[nsubj we/PRON] saw/VERB [obj Harvard/PROPN [nmod [case in] Cambridge/PROPN]]"
        gives: Harvard; is in; Cambridge

lexicons:
  eponymous-nouns: []  # a name after them is the one they are called after: (el) premio (Nobel)

spans:
  proper-name:
    take: flat
  possession:
    take: amod|compound|nummod|flat
    then: subtree
