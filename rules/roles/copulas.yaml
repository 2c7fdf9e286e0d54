version: 1
doc: >
  "Is mayor of", "is similar to" and "is in" relate two things. Their noun, adjective or preposition joins the copula,
  and the second thing is the object.
tested-with: en/events
stage: roles

labels:
  - predicative  # from a copula to the word that is part of its relation
  - relator  # and to the preposition that is

lexicons:
  relating-nouns:
    doc: Nouns that relate two things, such as "owner" and "capital". Titles do too.
    words: []
  nationalities:
    doc: Adjectives of a country or a people.
    words: []
  subject-nouns:
    doc: A nationality before them may name their subject. "A German teacher".
    words: []
  copular-verbs:
    doc: become, remain
    words: []

patterns:
  copula:
    is: event
    any: [{upos: AUX}, {lemma: {in: copular-verbs}}]
    lacks: predicative
  relational:
    doc: A noun that says how one thing stands to another.
    upos: [NOUN, PROPN]
    any:
      - word: {in: [relating-nouns, titles]}
      - {upos: NOUN, has: {via: nmod, is: [proper-name, relatum], not: naming}}
      - {is: apposed, has: {is: possessor}}
    word: {not: {in: quantity-nouns}}
    lacks: [nummod, {via: conj, not: distributive}, {via: acl, is: restrictive}]
    not: [quantified, negative-phrase]
  relatum:
    doc: What a relational noun relates its bearer to.
    any: [possessor, genitive]
  qualifier:
    doc: A modifier without which a relational noun would name another relation.
    any: [{via: compound, not: proper-name}, {word: {in: [privative-words, selecting-adjectives]}}, {Degree: Sup}]

spans:
  relational-noun:
    doc: A relational noun as it stands in a relation.
    take: [{via: det, not: possessor}, amod|compound|flat|advmod]
    skip: [{is: omissible}, {is: naming}, {is: fused}]
    then: inner-phrase

rules:
  - id: copula-for-each-conjunct
    doc: Who is "the founder and owner of Acme" stands in two relations to it.
    match:
      noun: {is: distributive, via: deep-object, any: [relational, {under: {via: conj, is: relational}}]}
      copula: {to: noun, via: deep-object, is: copula, not: implied}
    do:
      - add: {node: twin, lemma: "{copula.lemma}", upos: AUX, before: noun}
      - set: {twin: {event: yes, action: "{copula.action}"}}
      - copy-dependents: {from: copula, to: twin, via: deep-subject|deep-oblique|deep-clause}
      - link: {from: twin, to: copula, as: helper}
      - link: {from: twin, to: copula, as: status}
      - unlink: {from: copula, to: noun, via: deep-object}
      - link: {from: twin, to: noun, as: deep-object}
    examples:
      - tree: "[nsubj Ada] [cop is/AUX/be] founder/NOUN [conj [cc and] owner/NOUN] [nmod [case of] Acme/PROPN]"
        gives: [Ada; is founder of; Acme, Ada; is owner of; Acme]
      - tree: "[nsubj Ada] [cop is/AUX/be] [det a] pilot/NOUN [conj [cc and] owner/NOUN [nmod [case of] Acme/PROPN]]"
        gives: [Ada; is; a pilot, Ada; is owner of; Acme]
      - tree: "[nsubj Ada] [cop is/AUX/be] owner/NOUN [nmod [case of] Acme/PROPN] [conj [cc and] [det a] pilot/NOUN]"
        gives: [Ada; is; a pilot, Ada; is owner of; Acme]

  - id: inverted-relation
    doc: In "Acme's owner is Zenith" it is Zenith that is the owner.
    match:
      noun: {via: deep-subject, is: [relational, definite], has: {via: nmod|det, is: relatum}, lacks: appos|conj}
      copula: {to: noun, via: deep-subject, is: copula, not: [downward, implied], lacks: aux}
      name: {from: copula, via: deep-object, is: proper-name, lacks: case|conj, not: distributive}
    unless:
      - noun: {Number: Plur}
    do:
      - relabel: {from: copula, to: noun, via: deep-subject, as: deep-object}
      - relabel: {from: copula, to: name, via: deep-object, as: deep-subject}
    examples:
      - tree: "[nsubj [nmod:poss Acme/PROPN [case 's/PART]] owner] [cop is/AUX/be] Zenith/PROPN"
        gives: {lemma: be owner of, subject: Zenith, object: Acme}
      - tree: "[nsubj [det The] capital [nmod [case of] Peru/PROPN]] [cop is/AUX/be] Lima/PROPN"
        gives: {lemma: be capital of, subject: Lima, object: Peru}
      - tree: >
          [nsubj [nmod:poss Acme/PROPN [case 's/PART]] owners/NOUN/owner/Number=Plur] [cop are/AUX/be] Roths/PROPN
        fires: no

  - id: nationality
    doc: A "German physicist" is German.
    match:
      adjective: {via: amod, word: {in: nationalities}, lacks: advmod|conj}
      noun: {to: adjective, via: amod, lacks: case, word: {not: {in: subject-nouns}}}
      copula: {to: noun, via: deep-object, is: copula, not: downward, lacks: {via: advmod, is: scopal-adverb}}
      subject: {from: copula, via: deep-subject}
    unless:
      - other: {from: noun, via: amod, word: {in: privative-words}, before: adjective}
      - adjective: {next: {form: "-"}}
    do:
      - add: {node: twin, lemma: "{copula.lemma}", upos: AUX, before: adjective}
      - set: {twin: {event: yes, implied: yes, action: "{copula.action}", wording: "{added-words[is]}"}}
      - link: {from: twin, to: subject, as: deep-subject}
      - link: {from: twin, to: adjective, as: deep-object}
      - relabel: {from: noun, to: adjective, as: attr}
      - link: {from: twin, to: copula, as: status}
    examples:
      - tree: "[nsubj Ada] [cop is/AUX/be] [det a] [amod German] physicist/NOUN"
        gives: [Ada; is; German, Ada; is; a German physicist]
      - tree: "[nsubj Ada] [cop is/AUX/be] [det a] [amod fake] [amod German] prince/NOUN"
        fires: no
      - tree: "[nsubj Ada] [cop is/AUX/be] [det a] [amod German] [punct -] [amod born] pilot/NOUN"
        fires: no

  - id: name-before-relational-noun
    doc: '"An Acme founder" is a founder of Acme.'
    match:
      name: {via: compound, upos: PROPN, entity: [organisation, place]}
      noun: {to: name, via: compound, upos: NOUN, is: [relational, {via: deep-object}], lacks: nmod}
    do:
      - relabel: {from: noun, to: name, as: "nmod:poss"}
    examples:
      - tree: "[nsubj [compound [compound Acme/PROPN/entity=organisation] founder] Ada/PROPN] sang/VERB"
        gives: Ada; is founder of; Acme

  - id: relational-noun
    doc: The noun's genitive or possessor is the object.
    match:
      noun: {via: deep-object, is: relational, lacks: {via: case, not: {under: {is: apposed}}}}
      copula: {to: noun, via: deep-object, is: copula}
      other: {from: noun, via: nmod|det, is: relatum, not: [excluded, distributive, naming]}
    unless:
      - second: {from: noun, via: nmod|det, is: relatum, not: distributive, besides: other}
    all:
      qualifiers: {from: noun, via: amod|compound, is: qualifier, before: noun}
      inner-qualifiers: {from: noun, via: compound amod|compound, under: {is: qualifier}}
      later-qualifiers: {from: noun, via: amod, is: qualifier, after: noun}
      conjuncts: {from: other, via: conj+, is: distributive}
      obliques: {from: noun, via: nmod, has: case, not: relatum}
    do:
      - relabel: {from: copula, to: noun, via: deep-object, as: predicative}
      - link: {from: copula, to: other, as: deep-object}
      - link: {from: copula, to: conjuncts, as: deep-object}
      - link: {from: copula, to: obliques, as: deep-oblique}
      - add: {node: of, form: "{implied-wordings[of]}", upos: ADP, after: noun}
      - link: {from: copula, to: of, as: relator}
      - set:
          copula:
            action: >-
              {copula.action} {inner-qualifiers.word} {qualifiers.word} {noun.word} {later-qualifiers.word}
              {implied-wordings[of]}
    examples:
      - tree: "[nsubj Ada] [cop is/AUX/be] [det the] [amod former] mayor/NOUN [nmod [case of] Rome/PROPN]"
        gives: {lemma: be former mayor of, relation: is the former mayor of, subject: Ada, object: Rome}
      - tree: "[nsubj Ada] became/VERB/become [xcomp [compound vice] president/NOUN [nmod [case of] Acme/PROPN]]"
        gives: {lemma: become vice president of, subject: Ada, object: Acme}
      - tree: >
          [nsubj Zenith] [cop is/AUX/be] [det the] [amod largest/ADJ/Degree=Sup] flagship/NOUN [nmod [case of]
          Acme/PROPN]
        gives: {lemma: be largest flagship of, subject: Zenith, object: Acme}
      - tree: "[nsubj [nmod:poss her/PRON/Poss=Yes] album [appos Duty/PROPN]] sold"
        gives: {lemma: be album of, subject: Duty, object: her}
      - tree: "[nsubj Ada] [cop is/AUX/be] [nmod:poss Acme/PROPN [case 's/PART]] head/NOUN [nmod [case of] sales]"
        fires: no
      - tree: "[nsubj Ada] [cop is/AUX/be] [compound sales] head/NOUN [nmod [case of] Acme/PROPN]"
        gives: {lemma: be sales head of, subject: Ada, object: Acme}

  - id: superlative-with-genitive
    doc: '"The tallest of them" is one phrase.'
    match:
      adjective: {via: attr, upos: ADJ, has: det}
      copula: {to: adjective, via: deep-object, is: copula}
      range: {from: copula, via: deep-oblique, after: adjective, has: {via: case, word: {in: genitive-prepositions}}}
    do:
      - unlink: {from: copula, to: range}
      - attach: {node: range, to: adjective, as: nmod}
    examples:
      - tree: "[nsubj Bo] [cop est/AUX/être] [det le] [advmod plus] grand/ADJ [obl:arg [case de] [det ces] rois]"
        tested-with: fr/events
        gives: {lemma: être, subject: Bo, object: le plus grand de ces rois}

  - id: relational-adjective
    doc: An adjective with a phrase or a clause of its own is the relation.
    match:
      adjective: {via: attr, upos: ADJ, lacks: conj|case|det|nmod, not: distributive}
      copula: {to: adjective, via: deep-object, is: copula}
      phrase: {from: copula, via: deep-oblique|deep-clause, after: adjective, not: date}
    do:
      - relabel: {from: copula, to: adjective, via: deep-object, as: predicative}
      - set: {copula: {action: "{copula.action} {adjective.word}"}}
    examples:
      - tree: "[nsubj Ada] [cop is/AUX/be] proud/ADJ [obl [case of] Bo/PROPN]"
        gives: {lemma: be proud, relation: is proud, subject: Ada, of: Bo}

  - id: predicated-idiom
    doc: What is "in place" or "on sale" is not related to a place or a sale.
    match:
      phrase: {via: attr, has: case, is: bare-noun, not: [distributive, apposed], form: {regex: '\p{Ll}+'}}
      copula: {to: phrase, via: deep-object, upos: AUX}
    do:
      - mark: {phrase: unshortened}
    examples:
      - tree: "[nsubj [det The] plan] [cop is/AUX/be] [case in] place/NOUN/Number=Sing"
        gives: {lemma: be, subject: The plan, object: in place}

  - id: predicated-preposition
    doc: A copula says nothing without the preposition of its phrase.
    match:
      phrase: {via: attr, has: case, not: [distributive, apposed, unshortened]}
      copula: {to: phrase, via: deep-object, lacks: predicative}
      preposition: {from: phrase, via: case, not: {under: {is: possessor}}, side: left}
    unless:
      - earlier: {from: phrase, via: case, before: preposition}
    all:
      prepositions: {from: phrase, via: case, side: left, after: preposition}
      rest: {from: preposition, via: fixed}
    do:
      - link: {from: copula, to: preposition, as: relator}
      - link: {from: copula, to: prepositions, as: relator}
      - set: {copula: {action: "{copula.action} {preposition.lemma} {rest.word} {prepositions.word}"}}
    examples:
      - tree: "[nsubj Ada] [cop is/AUX/be] [case in] Rome/PROPN"
        gives: {lemma: be in, relation: is in, subject: Ada, object: Rome}
      - tree: "[nsubj Ada] [cop is/AUX/be] [case from] [case outside] Rome/PROPN"
        gives: {lemma: be from outside, subject: Ada, object: Rome}
