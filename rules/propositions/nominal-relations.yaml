version: 1
doc: >
  What a noun phrase says without a verb: that its noun is something, has something or lies somewhere. Each finding
  is an edge, from which a grammar may emit.
tested-with: en/facts
stage: descriptions

labels:
  - described-as  # from a name or a definite phrase to what it is
  - owns  # from a possessor to the thing
  - located-in  # from a name to the place where the thing is

marks:
  form-of-be: The form of "be" that agrees with this noun.
  form-of-have: The form of "have" that agrees with it.

patterns:
  referring:
    doc: A phrase that names one thing or group, and does not deny or quantify it.
    public: yes
    not: [quantified, excluded]
  descriptive-noun:
    doc: A common noun that can say what something is, or an office that has a capital and no name of its own.
    any:
      - upos: NOUN
      - {upos: PROPN, word: {in: titles}, has: det|nmod, lacks: flat, entity: {not: person}}
    word: {not: {in: [forms-of-address, months, quantity-nouns]}}
    form: {regex: '.*\p{L}.*'}
  bare-description:
    doc: Such a noun with no preposition, number or adverb that would change the claim.
    is: descriptive-noun
    lacks: [case, nummod, {via: advmod, not: scopal-adverb}, {via: conj, not: distributive}]
    not: [excluded, {is: time, has: {via: punct, form: "("}}]
  person-or-body:
    doc: A name that the parser knows to be that of a person or an organisation.
    entity: [person, organisation]

rules:
  - id: description-after-name
    doc: A description that is set off after a name says what it is. After a common noun it must be indefinite.
    match:
      description: {via: appos, is: bare-description, any: [non-restrictive, distributive]}
      noun: {to: description, via: appos, before: description, is: [referring, definite], not: time}
    any:
      - noun: {upos: PROPN}
      - noun: {upos: NOUN, has: {via: appos|flat, upos: PROPN, before: description, not: non-restrictive}}
      - {noun: {upos: NOUN}, description: {has: det, not: definite}}
    unless:
      - {noun: {Number: Plur}, description: {any: [{Number: Sing}, {has: conj}, distributive]}}
      # A name with an article may be plural, although a parser takes it for singular: "the Alps".
      - {noun: {Number: Sing, not: {upos: PROPN, has: det}}, description: {Number: Plur}}
      # With another name or a verb between them, it is not clear what is described.
      - name: {from: noun, via: nmod+, upos: PROPN, before: description}
        noun: {upos: NOUN}
      - clause: {from: noun, via: acl|conj, before: description}
      # "Ada, a pilot and Bo" may be three.
      - {noun: {has: conj}, description: {lacks: {via: punct, side: right}}}
      # A list in brackets gives details.
      - description: {has: [conj|appos, {via: punct, form: "("}]}
      # "Lyon (south)" and "Ada (piano)" are notes.
      - description: {lacks: det|nmod|amod, has: {via: punct, form: "("}}
    do:
      - link: {from: noun, to: description, as: described-as}
    examples:
      - tree: "[nsubj Ada/PROPN [appos [punct ,] [det a] pilot [conj [cc and] [det a] poet/NOUN]]] sang/VERB"
        edges: [Ada -described-as-> pilot, Ada -described-as-> poet]
      - tree: "[det my] sister/NOUN [appos Ada/PROPN] [appos [punct ,] [det the] pilot]"
        edges: sister -described-as-> pilot
      - tree: "[det the] plan/NOUN [appos [punct ,] [det a] failure]"
        edges: plan -described-as-> failure
      - tree: "[det my] lover/NOUN [appos [punct ,] [det my] friend]"
        fires: no
      - tree: "[det the] maps/NOUN/Number=Plur [appos [punct ,] [det a] gift/NOUN/Number=Sing]"
        fires: no
      - tree: "Azores/PROPN/Number=Plur [appos [punct ,] hills [conj [cc and] bays/NOUN]]"
        fires: no
      - tree: "Ada/PROPN/Number=Sing [appos [punct ,] pilots/NOUN/Number=Plur]"
        fires: no
      - tree: "[det the] story/NOUN [nmod [case of] Ada/PROPN] [appos [punct ,] [det a] pilot]"
        fires: no
      - tree: "Ada/PROPN [acl:relcl [nsubj who/PRON] loves [obj Bo/PROPN]] [appos [punct ,] [det a] pilot]"
        fires: no
      - tree: "Ada/PROPN [appos [punct ,] [det a] pilot] [conj [cc and] Bo/PROPN]"
        fires: no
      - tree: "Lyon/PROPN [appos [punct (] south [punct )]]"
        fires: no
      - tree: "Turin/PROPN [appos [punct (] [det a] gold [appos [punct ,] [det a] silver] [punct )]]"
        never: Turin; is; a gold
        fires: no
      - tree: "[nsubj Ada/PROPN [appos [punct ,] [det the] Governor/PROPN]] sang/VERB"
        gives: Ada; is; the Governor

  - id: name-after-description
    doc: A name after a singular description is the name of what is described.
    match:
      name: {via: appos|flat, upos: PROPN, side: right, lacks: case|conj|advmod, not: [excluded, distributive, time]}
      description: {to: name, via: appos|flat, is: [referring, descriptive-noun], not: [time, {Number: Plur}]}
    unless:
      - number: {from: description, via: nummod, not: time}
      - description: {word: {in: eponymous-nouns}}
        name: {not: non-restrictive}
      - earlier: {from: description, via: appos|flat|acl|conj, before: name}
      - {name: {via: flat}, description: {word: {not: {in: titles}}}}
      - {name: {is: non-restrictive}, description: {not: definite}}
      # The name may be that of a nearer noun: "the son of the painter Ada".
      - nearer: {from: description, via: nmod, after: description, before: name}
        any: [{nearer: {upos: PROPN}}, {name: {not: non-restrictive}}]
        unless: {name: {entity: person, is: non-restrictive}, nearer: {entity: [organisation, place]}}
      # A phrase after the name may be the rest of it: "the album Rage Against the Machine".
      - rest: {from: description, via: nmod, after: name, not: set-off}
        name: {entity: {not: person}}
    do:
      - link: {from: name, to: description, as: described-as}
    examples:
      - tree: "[det the] pilot/NOUN [appos [punct ,] Ada/PROPN]"
        edges: Ada -described-as-> pilot
      - tree: "[nmod:poss Bo/PROPN] lawyer/NOUN [appos Ada/PROPN]"
        edges: Ada -described-as-> lawyer
      - tree: "[det the] [nummod 1999] film/NOUN [appos Red/PROPN]"
        edges: Red -described-as-> film
      - tree: "[nummod one] film/NOUN [appos Red/PROPN]"
        fires: no
      - tree: "[det the] name/NOUN [appos Ada/PROPN]"
        fires: no
      - tree: "[det the] band/NOUN [acl:relcl [nsubj that/PRON] plays [obj jazz]] [appos [punct ,] Soho/PROPN]"
        fires: no
      - tree: "[det the] hotel/NOUN [flat Ritz]"
        fires: no
      - tree: "[det a] map/NOUN [appos [punct ,] Rome/PROPN]"
        fires: no
      - tree: "[det the] son/NOUN [nmod [case of] Bo/PROPN] [appos [punct ,] Ada/PROPN]"
        fires: no
      - tree: "[det the] son/NOUN [nmod [case of] painter] [appos Ada/PROPN]"
        fires: no
      - tree: "[det the] album/NOUN [appos Songs/PROPN] [nmod [case for] Ada/PROPN]"
        fires: no
      - tree: >-
          [det the] head/NOUN [nmod [case of] Acme/PROPN/entity=organisation] [appos [punct ,] Ada/PROPN/entity=person]
        edges: Ada -described-as-> head

  - id: title-before-name
    doc: An office or a trade before a person's name.
    match:
      title: {via: compound|nmod, side: left, lacks: case, word: {not: {in: forms-of-address}}}
      name: {to: title, upos: PROPN, Number: {not: Plur}, any: [{lacks: conj}, {entity: person}]}
    any:
      - {title: {word: {in: titles}}, name: {entity: {not: [organisation, place]}}}
      - title: {via: "nmod:desc"}
      - title: {upos: NOUN, form: {regex: '\p{Ll}+'}, entity: absent, lacks: conj, next: {upos: PROPN}}
        name: {entity: [person, organisation, other], lacks: det}
    unless:
      - word: {from: name, via: "flat?", word: {in: [titles, named-things]}}
      - later: {from: name, via: amod|compound, after: title}
      - thing: {to: name, via: compound, upos: PROPN, has: det}
      # "The General Synod" is no general.
      - {name: {has: det}, title: {upos: PROPN, lacks: amod|compound}}
    do:
      - link: {from: name, to: title, as: described-as}
    examples:
      - tree: "[compound Senator/PROPN] Ada/PROPN"
        edges: Ada -described-as-> Senator
      - tree: "[compound Senator/PROPN] Ada/PROPN/entity=person [conj [cc and] Bo/PROPN]"
        edges: Ada -described-as-> Senator
      - tree: "[nmod:desc cellist] Ada/PROPN"
        edges: Ada -described-as-> cellist
      - tree: "[det the] [compound [compound King/PROPN] James/PROPN] Bible/PROPN"
        fires: no
      - tree: "[compound King/PROPN] Street/PROPN"
        fires: no
      - tree: "[compound King/PROPN] [compound Size/PROPN] Bed/PROPN"
        fires: no
      - tree: "[det the] [compound General/PROPN] Synod/PROPN"
        fires: no
      - tree: "[det the] [compound Queen/PROPN] Mary/PROPN"
        fires: no
      - tree: "[compound steamer] Aurora/PROPN/entity=other"
        edges: Aurora -described-as-> steamer

  - id: name-after-genitive
    doc: In "the city of Rome" the name is that of the city.
    match:
      kind: {lemma: {in: classifying-nouns}, upos: NOUN, Number: Sing, is: definite, not: ranked}
      name: {from: kind, via: nmod, upos: PROPN, lacks: conj|det, not: person-or-body}
      of: {from: name, via: case, just-after: kind, word: {in: genitive-prepositions}}
    unless:
      # "The capital city of Peru" is not Peru.
      - modifier: {from: kind, via: compound}
    do:
      - link: {from: name, to: kind, as: described-as}
    examples:
      - tree: "[det the] city/NOUN/Number=Sing [nmod [case of] Rome/PROPN]"
        gives: Rome; is; the city
      - tree: "[det the] [compound capital] city/NOUN/Number=Sing [nmod [case of] Peru/PROPN]"
        fires: no

  - id: possessor
    doc: Only kin, staff and belongings are had. "Ada's death" and "Ada's opinion" are not.
    match:
      owner:
        via: "nmod:poss"
        upos: [PROPN, NOUN]
        is: [referring, definite]
        not: [time, {has: {via: case, next: {is: inside-name}}}]
      thing: {to: owner, upos: NOUN, lemma: {in: owned-nouns}, is: referring, not: ranked}
    do:
      - link: {from: owner, to: thing, as: owns}
    examples:
      - tree: "[nmod:poss Ada/PROPN [case 's/PART]] plane/NOUN"
        edges: Ada -owns-> plane
      - tree: "[nmod:poss Ada/PROPN [case 's/PART]] spin/NOUN"
        fires: no

  - id: name-in-place
    doc: The name of a place or an institution with "in" after it says where that is. A person only passes through.
    match:
      preposition: {via: case, form: {in: place-prepositions}}
      place: {to: preposition, upos: PROPN, not: [time, person-or-body], lacks: conj, entity: {not: other}}
      name: {to: place, via: nmod, before: place, upos: PROPN, is: referring, lacks: conj|nummod}
    any:
      - name: {entity: place}
      - word: {from: name, via: "flat?", word: {in: [named-things, place-nouns]}}
    unless:
      - name: {has: {via: det, not: [{Definite: Def}, {word: {in: definite-words}}]}}
    do:
      - link: {from: name, to: place, as: located-in}
    examples:
      - tree: "[compound Harvard/PROPN] College/PROPN [nmod [case in] Cambridge/PROPN]"
        edges: College -located-in-> Cambridge
      - tree: "Soho/PROPN/entity=place [nmod [case in] London/PROPN]"
        edges: Soho -located-in-> London
      - tree: "Ada/PROPN [nmod [case in] London/PROPN]"
        fires: no
      - tree: "[det a] College/PROPN [nmod [case in] London/PROPN]"
        fires: no

  - id: implicit-verbs
    doc: The verbs that these relations are read with.
    match:
      noun: {has: described-as|owns|located-in}
    do:
      - set: {noun: {form-of-be: "{added-words[is]}", form-of-have: "{added-words[has]}"}}
    examples:
      - tree: "Ada/PROPN [appos [punct ,] [det a] pilot]"
        marks: {Ada: form-of-be=is}

  - id: implicit-verbs-in-plural
    doc: They agree with a plural subject, in a language that lists their plurals.
    match:
      noun:
        marks: {form-of-be: {in: plural-verb-forms}}
        any: [{Number: Plur}, {has: {via: described-as, Number: Plur}}]
    unless:
      # "The Beatles, a band" and "the Times, a paper" have a plural form alone.
      - noun: {has: {via: described-as, Number: Sing}}
    do:
      - set:
          noun:
            form-of-be: "{plural-verb-forms[noun.form-of-be]}"
            form-of-have: "{plural-verb-forms[noun.form-of-have]}"
    examples:
      - tree: "[det the] Alps/PROPN/Number=Sing [appos [punct ,] mountains/NOUN/Number=Plur]"
        gives: the Alps; are; mountains
      - tree: "[det the] band/NOUN/Number=Sing [appos Doors/PROPN/Number=Plur]"
        gives: Doors; is; the band
        fires: no
      - tree: "[nmod:poss [det the] twins/Number=Plur] house/NOUN"
        gives: the twins; have; house
