version: 1
doc: >
  An apposition or a title is a clause without its copula. It gets one, and the later rules treat "Ada, mayor of Rome"
  as they treat "Ada is mayor of Rome".
tested-with: en/events
stage: implied

marks:
  apposed: A description that an implied copula predicates.

labels:
  - described  # from a description to what it describes

patterns:
  apposable:
    doc: A noun that can say what something is.
    upos: NOUN
    word: {not: {in: [forms-of-address, months, quantity-nouns]}}
    lacks: [nummod, {via: advmod, not: scopal-adverb}, {via: conj, not: distributive}]
    not: [quantified, excluded, date]

rules:
  - id: description-after-name
    doc: A description that is set off after a name.
    match:
      description: {via: appos, is: apposable, lacks: case, any: [non-restrictive, distributive]}
      name: {to: description, via: appos, is: proper-name, lacks: conj, not: [quantified, excluded]}
    unless:
      - {name: {Number: Plur}, description: {any: [{Number: Sing}, {has: conj}, distributive]}}
      - {name: {Number: Sing}, description: {Number: Plur}}
      # In "Ada, a nurse and a cook left" these may be three people.
      - description: {any: [{has: conj}, distributive], has: det}
      - description: {any: [{entity: present}, {lacks: det|nmod|amod|compound|conj, not: distributive}]}
    do:
      - link: {from: description, to: name, as: described}
    examples:
      - tree: "[nsubj Ada/PROPN [appos [punct ,] [det a] pilot]] sang/VERB"
        gives: [Ada; is; a pilot, Ada; sang]

  - id: name-after-description
    doc: A name after its description stands for the whole phrase.
    match:
      name: {via: appos|flat, side: right, upos: PROPN, lacks: case|conj, not: [excluded, distributive, date]}
      description: {to: name, via: appos|flat, is: apposable, not: {Number: Plur}}
    unless:
      - {name: {not: non-restrictive}, description: {word: {in: eponymous-nouns}}}
      - earlier: {from: description, via: appos|flat, before: name}
      - later: {from: description, via: flat, after: name}
      - {name: {via: flat}, description: {word: {not: {in: titles}}}}
      - {name: {is: non-restrictive}, description: {not: definite}}
      - {name: {is: non-restrictive}, description: {lacks: {via: case, word: {in: genitive-prepositions}}, entity: present}}
      - nearer: {from: description, via: nmod+, upos: PROPN, after: description, before: name}
        name: {not: {entity: person}}
      - name: {any: [{previous: {form: "("}}, {has: {via: punct, form: "("}}]}
    do:
      - link: {from: description, to: name, as: described}
      - mark: {name: naming}
    examples:
      - tree: "[nsubj [det The] pilot [appos Ada/PROPN]] sang/VERB"
        gives: [Ada; is; The pilot, Ada; sang]

  - id: title-of-name
    doc: An office or a trade before a name.
    match:
      title: {via: compound|nmod, side: left, lacks: case, word: {not: {in: forms-of-address}}}
      name: {to: title, via: compound|nmod, upos: PROPN, lacks: {via: conj, not: distributive}}
    any:
      - title: {via: "nmod:desc"}
      - title: {word: {in: titles}}
      - title: {upos: NOUN, entity: absent, any: [{word: {in: relational-nouns}}, {under: {entity: person}}]}
    unless:
      - name: {Number: Plur}
      - title: {Number: Plur}
      - word: {from: name, via: "flat?", word: {in: [titles, named-things]}}
      - nearer: {from: name, via: compound|amod, after: title, before: name, any: [{upos: [NOUN, ADJ]}, {word: {in: titles}}]}
    all:
      modifiers: {from: name, via: det|amod|compound|nmod|nummod, before: title}
    do:
      - attach: {node: modifiers, to: title, as: "{modifiers.label}"}
      - link: {from: title, to: name, as: described}
      - mark: {title: title}
    examples:
      - tree: "[nsubj [amod Former] [compound mayor] Ada/PROPN] sang/VERB"
        gives: [Ada; is; Former mayor, Ada; sang]

  - id: implied-copula
    doc: The sentence presupposes the description, so it is asserted wherever it stands.
    match:
      description: {has: described}
      name: {from: description, via: described}
    do:
      - add: {node: copula, lemma: "{added-lemmas[is]}", upos: AUX, before: description}
      - set: {copula: {implied: yes, wording: "{added-words[is]}", action: "{added-lemmas[is]}", event: yes}}
      - link: {from: copula, to: name, as: deep-subject}
      - link: {from: copula, to: description, as: deep-object}
      - mark: {description: apposed}
    examples:
      - tree: "[advcl [mark If] [nsubj Ada/PROPN [appos [punct ,] [det a] pilot]] sings] [nsubj we/PRON] leave"
        gives: Ada; is; a pilot
