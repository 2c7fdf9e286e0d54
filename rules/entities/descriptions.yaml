version: 1
doc: Phrases with a common noun. A definite one may take up an earlier mention.
include: rules/entities/inventory
tested-with: en/entities

patterns:
  restricted:
    doc: Says itself which one is meant.
    has: nmod|acl|appos|ccomp

rules:
  - id: description
    doc: A noun that is not just a part of another. "No company" mentions none.
    stage: mentions
    match:
      noun: {upos: [NOUN, PROPN], is: phrase-head, not: mention,
        form: {not: {in: speech-participants}}, lacks: {via: det, word: {in: negative-determiners}}}
    do:
      - set: {noun: {mention: description}}
    examples:
      - tree: "[nsubj [det A] [compound wind] turbine [acl standing [advmod idle]]] rusts"
        refers: "A wind turbine = wind turbine (no type)"
      - tree: "[nsubj [det A] [compound stand/VERB [punct -] [advmod alone]] turbine] rusts"
        refers: "not A stand - alone turbine = stand turbine"
      - tree: "[nsubj [det all] [det the] turbines] rust"
        refers: "all the turbines = all the turbines"
      - tree: "[nsubj [det No] turbine] rusts"
        fires: no

  - id: definite-description
    doc: With a definite article or a demonstrative, it looks for an antecedent.
    stage: classes
    match:
      determiner: {via: det|case, form: {in: [definite-articles, demonstratives]}}
      noun: {is: description, to: determiner, not: [restricted, clause],
        lacks: {via: amod|det, word: {in: contrasting-words}}}
    do:
      - mark: {noun: anaphor}
    examples:
      - tree: "[nsubj Ada/PROPN] built [obj [det a] [compound wind] turbine]"
        then: ["[nsubj [det The] turbine] rusts", "[nsubj [det The] [amod other] turbine] turns"]
        refers: ["The turbine = wind turbine", "The other turbine = other turbine"]
      - tree: "[nsubj [det The] [compound north] wing] stands [parataxis [nsubj [det the] [compound south] wing] fell]"
        refers: "the south wing = south wing"

  - id: term-like-description
    doc: '"The Company" with its capital keeps its meaning, even if the definition is not in the document.'
    stage: classes
    match:
      noun: {is: [description, anaphor, capitalised], lacks: amod|compound}
    do:
      - mark: {noun: term-like}
    examples:
      - tree: "[nsubj [det The] Company/company] sells [obj phones]"
        then: ["[nsubj [det The] Company/company] grew", "[nsubj [det The] Company/company] hired",
          "[nsubj [compound Tarn/PROPN] Ltd/PROPN] sued", "[nsubj [det The] Company/company] won"]
        refers: "The Company = Company"

  - id: unique-description
    doc: '"The capital of Ruritania" is the same each time.'
    stage: classes
    match:
      noun: {is: description, has: [{via: nmod, is: [complement, name]}, {via: det, form: {in: definite-articles}}],
        lacks: acl|appos, not: clause}
    do:
      - mark: {noun: constant}
    examples:
      - tree: "[nsubj [det The] capital [nmod [case of] Ruritania/PROPN]] grew"
        refers: "The capital of Ruritania = capital of Ruritania (no type)"
      - tree: "[nsubj [det Die] Hauptstadt [nmod Ruritaniens/PROPN/Case=Gen]] wuchs"
        tested-with: de/entities
        refers: "Die Hauptstadt Ruritaniens = Hauptstadt Ruritaniens"

  - id: concept
    doc: A bare noun, as "fever", means the same wherever it stands.
    stage: classes
    match:
      noun: {is: description, lacks: [det|nummod|nmod|acl, {via: appos, not: bracketed},
        {via: case, form: {in: definite-articles}},
        {via: amod, word: {in: [quantifiers, contrasting-words]}}]}
    do:
      - mark: {noun: concept}
    examples:
      - tree: "[nsubj Aspirin/aspirin] lowers [obj [amod high] fever]"
        refers: ["Aspirin = aspirin (other)", "high fever = high fever (other)"]
      - tree: "[nsubj [compound bone] density [appos [punct (] BD/PROPN [punct )]]] fell"
        refers: "BD = bone density (other)"

  - id: capital-of-adjective
    doc: '"German troops" keeps its capital at the start of a sentence.'
    stage: classes
    match:
      first: {entity: [place, other], upos: ADJ, via: amod, is: capitalised}
      noun: {to: first, is: description}
    do:
      - mark: {noun: keeps-capital}
    examples:
      - tree: "[nsubj [amod German/german/entity=other] troops] left"
        refers: "German troops = German troops"

  - id: mass-concept
    doc: In the singular it is one entity throughout a document. Two bare plurals may be different sets.
    stage: classes
    match:
      noun: {is: concept, Number: {not: Plur}}
    do:
      - mark: {noun: constant}
    examples:
      - tree: "[nsubj fever] kills"
        marks: {fever: constant}

  - id: faint-noun
    doc: A noun of time or manner, or that of "in fact" or "in favour of", is seldom taken up.
    stage: classes
    match:
      noun: {is: description, word: {in: [time-nouns, circumstance-nouns, preposition-nouns, connective-nouns]},
        via: {not: nsubj}}
    do:
      - mark: {noun: faint}
    examples:
      - tree: "[nsubj Ada/PROPN] left [obl [case in] [det that] way]"
        marks: {way: faint}

  - id: noun-for-person
    doc: Some nouns are known to mean a person.
    stage: classes
    match:
      noun: {is: description, word: {in: [person-nouns, male-nouns, female-nouns, titles, male-titles, female-titles]}}
    do:
      - set: {noun: {type: person}}
    examples:
      - tree: "[nsubj [det The] storm/Number=Sing] woke [obj [det a] nurse/Number=Sing]"
        then: "[nsubj She/PRON] left"
        refers: "She = nurse"

  - id: noun-for-man
    doc: Others show the sex too.
    stage: classes
    match:
      noun: {is: description, word: {in: [male-nouns, male-titles]}, Number: {not: Plur}}
    do:
      - set: {noun: {agrees: masc, natural-gender: yes}}
    examples:
      - tree: "[nsubj [det A] man] met [obj [det a] woman]"
        then: "[nsubj She/PRON] left"
        refers: "She = woman"

  - id: noun-for-woman
    doc: The same for a woman.
    stage: classes
    match:
      noun: {is: description, word: {in: [female-nouns, female-titles]}, Number: {not: Plur}}
    do:
      - set: {noun: {agrees: fem, natural-gender: yes}}
    examples:
      - tree: "[nsubj [det A] woman] met [obj [det a] man]"
        then: "[nsubj He/PRON] left"
        refers: "He = man"

  - id: noun-for-organisation
    doc: A noun such as "council" means an organisation.
    stage: classes
    match:
      noun: {is: description, word: {in: organisation-nouns}}
    do:
      - set: {noun: {type: organisation}}
    examples:
      - tree: "[nsubj Ostrel/PROPN] [cop is] [det a] charity/NOUN"
        refers: "Ostrel = Ostrel (organisation)"

  - id: noun-for-place
    doc: A noun such as "island" means a place.
    stage: classes
    match:
      noun: {is: description, word: {in: site-nouns}}
    do:
      - set: {noun: {type: place}}
    examples:
      - tree: "[nsubj Ostrel/PROPN] [cop is] [det an] island/NOUN"
        refers: "Ostrel = Ostrel (place)"

  - id: noun-for-company
    doc: '"The company" may take up any firm that was named.'
    stage: classes
    match:
      noun: {is: description, word: {in: company-nouns}, Number: {not: Plur}}
    do:
      - set: {noun: {type: organisation, kind: company, classifying: yes}}
    examples:
      - tree: "[nsubj [compound Norvik/PROPN] Ltd/PROPN] makes [obj cables]"
        then: ["[nsubj [det The] company] grew", "[nsubj [compound Saltram/PROPN] Inc./PROPN] sells [obj paint]",
          "[nsubj [det This] company] closed"]
        refers: ["The company = Norvik Ltd", "This company = Saltram Inc."]

  - id: noun-for-city
    doc: '"The town" may take up a city.'
    stage: classes
    match:
      noun: {is: description, word: {in: city-nouns}, Number: {not: Plur}}
    do:
      - set: {noun: {type: place, kind: city, classifying: yes}}
    examples:
      - tree: "[nsubj Marlhaven/PROPN] [cop is] [det a] city/NOUN"
        then: "[nsubj [det The] town] grew"
        refers: "The town = Marlhaven (place)"

  - id: noun-for-country
    doc: '"The country" may take up a country.'
    stage: classes
    match:
      noun: {is: description, word: {in: country-nouns}, Number: {not: Plur}}
    do:
      - set: {noun: {type: place, kind: country, classifying: yes}}
    examples:
      - tree: "[nsubj Norway/PROPN] exports [obj fish]"
        then: "[nsubj [det The] country] prospers"
        refers: "The country = Norway"

  - id: roles-of-one-person
    doc: '"Founder and President Ada Roth" is one person, since a bare singular names nobody else.'
    stage: classes
    match:
      role: {is: description, any: [{marks: {type: person}}, {word: {regex: 'co-.+'}}], Number: Sing,
        lacks: det|nmod|appos|nummod}
      name: {from: role, via: conj, is: name, previous: {upos: [NOUN, PROPN]},
        any: [titled, {has: {via: compound, upos: NOUN}}]}
    do:
      - unset: {role: mention}
      - copy-heads: {from: role, to: name, via: nsubj|obj|iobj|obl|nmod}
      - link: {from: name, to: role, as: anchor}
    examples:
      - tree: "[nsubj Founder/founder/Number=Sing [conj [cc and] [compound President/PROPN] [compound Ada/PROPN]
          Roth/PROPN]] left"
        marks: {Founder: not mention}
      - tree: "[nsubj co-owner/Number=Sing [conj [cc and] [compound painter] Roth/PROPN]] left"
        marks: {co-owner: not mention}
      - tree: "[nsubj [det The] founder/Number=Sing [conj [cc and] [compound President/PROPN] Roth/PROPN]] left"
        fires: no

  - id: group
    doc: A coordination is a mention beside its conjuncts.
    stage: classes
    match:
      first: {marks: {mention: [name, description]}, has: {via: conj, is: mention, not: clause}, via: {not: conj}}
    all:
      others: {from: first, via: conj+, is: mention}
    do:
      - mark: {first: [coordinated, conjunct], others: conjunct}
      - add: {node: group, upos: NOUN, after: first}
      - set: {group: {mention: group, agrees: masc-plural fem-plural neut-plural}}
      - copy-heads: {from: first, to: group, via: nsubj|obj|iobj|obl|nmod|appos}
      - link: {from: group, to: first, as: anchor}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc and] Tom/PROPN]] met"
        then: "[nsubj They/PRON] talked"
        refers: "They = Ada and Tom"
