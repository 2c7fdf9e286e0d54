version: 1
doc: >
  An apposition or a title is a clause without its copula. It gets one, and the later rules treat "Ada, mayor of Rome"
  as they treat "Ada is mayor of Rome". `rules/propositions/nominal-relations` has found most of the descriptions.
tested-with: en/events
stage: implied

marks:
  apposed: A description that an implied copula predicates.

lexicons:
  self-naming-nouns:
    doc: The name after them and "of" is their own, as in "the city of Bonn".
    words: []
  kind-nouns:
    doc: The name before them is their own, as in "the Lazio region".
    words: []

rules:
  - id: name-hung-on-description
    doc: Parsers often hang each word of a person's name on the description before it.
    stage: repair
    match:
      description: {upos: [NOUN, PROPN], has: flat|appos, entity: {not: person}}
      name: {from: description, via: flat|appos, side: right, entity: person, not: {previous: {entity: person}}}
    unless:
      - name: {via: appos, not: {next: {via: flat|appos, entity: person, under: {same: description}}}}
    all:
      rest: {from: description, via: flat|appos, after: name, entity: person, previous: {entity: person}}
    do:
      - relabel: {from: description, to: name, as: appos}
      - attach: {node: rest, to: name, as: flat}
    examples:
      - tree: "[nsubj [det The] poet [flat Ada/PROPN/entity=person] [flat Roth/PROPN/entity=person]] sang/VERB"
        gives: [Ada Roth; is; a poet, Ada Roth; sang]
      - tree: "[nsubj [det The] poet [appos Ada/PROPN/entity=person] [appos Roth/PROPN/entity=person]] sang/VERB"
        gives: Ada Roth; sang
      - tree: "[nsubj [det The] poet [appos Ada/PROPN/entity=person]] sang/VERB"
        fires: no

  - id: closely-apposed-name
    doc: A name or a quoted title straight after a singular phrase stands for it, even where it is unsure of what.
    match:
      name: {via: appos, side: right, lacks: case|conj, not: [non-restrictive, distributive, excluded, date]}
      phrase: {to: name, via: appos, upos: [NOUN, PROPN], Number: {not: Plur}, word: {not: {in: eponymous-nouns}}}
    any:
      - {name: {entity: person}, phrase: {entity: {not: person}, lacks: nmod}}
      - {name: {has: {via: punct, side: left, is: quotation-mark}}, phrase: {upos: NOUN, is: definite}}
    do:
      - mark: {name: naming}
    examples:
      - tree: "[nsubj [compound Grammy/PROPN] Winner/PROPN [appos Ada/PROPN/entity=person]] sang/VERB"
        gives: Ada; sang
      - tree: "[nsubj Ada] sang [obj [det the] hymn [appos [punct “] Rejoice/VERB [punct ”]]]"
        gives: Ada; sang; Rejoice

  - id: relation-before-name
    doc: A noun such as "owner" or "novel" before a name describes it, whatever type the parser gave the name.
    match:
      title: {via: compound|nmod, side: left, upos: NOUN, word: {in: [relating-nouns, work-nouns]}, Number: {not: Plur}}
      name: {to: title, via: compound|nmod, upos: PROPN, Number: {not: Plur}, lacks: described-as}
    unless:
      - nearer: {from: name, via: compound|amod, upos: [NOUN, ADJ], after: title, before: name}
    do:
      - link: {from: name, to: title, as: described-as}
    examples:
      - tree: "[nsubj [nmod:poss Acme/PROPN [case 's/PART]] [compound owner] Zenith/PROPN] grew"
        gives: [Zenith; is owner of; Acme, Zenith; grew]
      - tree: "[nsubj [compound film] [compound buff] Ada/PROPN] sang/VERB"
        fires: no

  - id: name-after-possessed-noun
    doc: The name in "Acme's CTO Ada" is that of the officer, although the office is spelt like a name.
    match:
      description: {word: {in: [relating-nouns, titles]}, Number: {not: Plur}, is: definite}
      name: {from: description, via: appos, side: right, upos: PROPN, lacks: case|conj|described-as, not: distributive}
      owner: {from: description, via: nmod, before: name, is: possessor}
    do:
      - link: {from: name, to: description, as: described-as}
    examples:
      - tree: "[nsubj [nmod:poss Acme/PROPN [case 's/PART]] CTO/PROPN [appos Ada/PROPN]] left"
        gives: Ada; is CTO of; Acme

  - id: title-of-name
    doc: What stands before a title modifies the title, and the name is spelt without them.
    match:
      title: {via: described-as, is: {via: compound|nmod, side: left}}
      name: {to: title, via: described-as, after: title}
    all:
      modifiers: {from: name, via: det|amod|advmod|compound|nmod|nummod, before: title}
    do:
      - attach: {node: modifiers, to: title, as: "{modifiers.label}"}
      - mark: {title: title}
    examples:
      - tree: "[nsubj [amod Former] [compound author] Ada/PROPN] sang/VERB"
        gives: [Ada; is; a former author, Ada; sang]

  - id: place-of-its-name
    doc: '"The Ohio town of Kent" is Kent.'
    match:
      description:
        lemma: {in: self-naming-nouns}
        upos: NOUN
        Number: {not: Plur}
        is: definite
        not: [ranked, {via: described-as}]
        lacks: [conj, {via: compound, upos: NOUN}]
      name: {from: description, via: nmod, upos: PROPN, has: case, is: genitive, lacks: conj|det}
    do:
      - link: {from: name, to: description, as: described-as}
    examples:
      - tree: "[nsubj Ada] visited [obj [det the] [compound Ohio/PROPN] town/NOUN [nmod [case of] Kent/PROPN]]"
        gives: [Kent; is; the Ohio town, Ada; visited; Kent]

  - id: name-before-its-kind
    doc: '"The Lazio region" is Lazio.'
    match:
      description: {lemma: {in: kind-nouns}, upos: NOUN, Number: {not: Plur}, has: det, is: definite, lacks: conj}
      name: {from: description, via: compound, upos: PROPN, just-before: description}
    all:
      rest: {from: description, via: compound, upos: PROPN, before: name}
    do:
      - attach: {node: rest, to: name, as: compound}
      - relabel: {from: description, to: name, as: appos}
      - link: {from: name, to: description, as: described-as}
    examples:
      - tree: "[nsubj Ada] visited [obj [det the] [compound Lazio/PROPN] region/NOUN]"
        gives: [Lazio; is; a region, Ada; visited; Lazio]

  - id: name-for-description
    doc: A name after its description stands for the whole phrase.
    match:
      description: {via: described-as, lacks: flat}
      name: {from: description, via: appos|nmod, has: {via: described-as, same: description}}
    do:
      - mark: {name: naming}
    examples:
      - tree: "[nsubj [det The] pilot [appos Ada/PROPN]] sang/VERB"
        gives: [Ada; is; a pilot, Ada; sang]

  - id: implied-copula
    doc: The sentence presupposes the description, so it is asserted wherever it stands.
    match:
      description: {via: described-as, lacks: flat}
      name: {to: description, via: described-as}
    unless:
      # In "born in Deal, Kent, the son of Bo" it is not Kent.
      - {name: {via: region, before: description}, description: {word: {not: {in: place-nouns}}}}
    do:
      - add: {node: copula, lemma: "{added-lemmas[is]}", upos: AUX, before: description}
      - set: {copula: {implied: apposition, wording: "{added-words[is]}", action: "{added-lemmas[is]}"}}
      - link: {from: copula, to: name, as: deep-subject}
      - link: {from: copula, to: description, as: deep-object}
      - mark: {copula: event, description: apposed}
    examples:
      - tree: "[advcl [mark If] [nsubj Ada/PROPN [appos [punct ,] [det a] pilot]] sings] [nsubj we/PRON] leave"
        gives: Ada; is; a pilot
      - tree: >
          [nsubj Al] died [obl [case in] Deal/PROPN [appos [punct ,] Kent/PROPN [appos [punct ,] [det a] widower]]]
        fires: no

  - id: agreeing-copula
    doc: It agrees with its subject.
    match:
      name: {marks: {form-of-be: present}, Number: Plur}
      copula: {to: name, via: deep-subject}
    do:
      - set: {copula: {wording: "{name.form-of-be}"}}
    examples:
      - tree: "[nsubj [det The] Roths/PROPN/Number=Plur [appos [punct ,] pilots/NOUN/Number=Plur]] sang/VERB"
        gives: Roths; are; pilots

  - id: person-of-body
    doc: '"Ada Roth of Acme" belongs to Acme.'
    match:
      body: {via: nmod, side: right, has: {via: case, word: {in: genitive-prepositions}}, lacks: conj}
      person: {to: body, via: nmod, upos: PROPN, entity: person, not: [quantified, excluded]}
      name: {from: body, via: "appos?", upos: PROPN, entity: [organisation, place]}
    do:
      - add: {node: verb, upos: VERB, before: body}
      - set:
          verb:
            wording: "{added-words[is]} {implied-wordings[of]}"
            action: "{added-lemmas[is]} {implied-wordings[of]}"
      - mark: {verb: [implied, event], body: promoted}
      - link: {from: verb, to: person, as: deep-subject}
      - link: {from: verb, to: body, as: deep-object}
    examples:
      - tree: "[nsubj Ada/PROPN/entity=person [nmod [case of] Acme/PROPN/entity=organisation]] sang/VERB"
        gives: [Ada; is of; Acme, Ada; sang]

  - id: clause-on-predicated-noun
    doc: In "it is a song written by Ada" it is the subject that she wrote, although that is a pronoun.
    match:
      pronoun: {via: nsubj, has: ref}
      noun:
        from: pronoun
        via: ref
        Number: {not: Plur}
        has: {via: det, word: {not: {in: definite-words}}}
        lacks: case
        not: quantified
      copula: {to: noun, via: attr, upos: AUX, not: [nonveridical, {via: ccomp|xcomp|advcl}]}
      subject: {from: copula, via: nsubj, before: copula, any: [{upos: PRON, PronType: Prs}, {entity: present}]}
    do:
      - unlink: {from: pronoun, to: noun}
      - link: {from: pronoun, to: subject, as: ref}
    examples:
      - tree: "[nsubj She/PRON/PronType=Prs] [cop is] [det a] pilot/NOUN [acl:relcl [nsubj who/PRON] sings]"
        gives: She; sings
      - tree: "[nsubj Gone/ADJ/entity=other] [cop is] [det a] song/NOUN [acl:relcl [nsubj that/PRON] sold]"
        gives: Gone; sold
