version: 1
doc: Which words make a name, and what they tell of its bearer. These rules need no words of a language.
include: [rules/entities/inventory, universal/entities/given-names]
tested-with: en/entities

patterns:
  name-word:
    doc: A word that may be in a name. Parsers often take one for a common noun or an adjective.
    any:
      - {upos: PROPN, word: {not: {in: [months, weekdays]}}}
      - {upos: [NOUN, ADJ, X, PROPN], entity: [person, organisation, place, other], is: capitalised}
      - legal-form
      - {upos: NOUN, entity: person, is: inside-span, previous: {form: "-"}}
  name-break: {doc: Punctuation that no name holds., via: punct, form: [",", "(", ")", ";", ":"],
    not: {next: {is: legal-form}}}
  inside-span: {doc: Goes on with an entity that the parser found., misc: {NER: {regex: "[IEL]-.*"}}}
  body-noun: {doc: A noun for an organisation or a place., word: {in: [company-nouns, organisation-nouns, city-nouns,
    country-nouns, site-nouns]}}
  personal-name:
    doc: A name that nothing speaks against taking for a person's.
    is: name
    any: [titled, {entity: {not: [organisation, place, other, date]}, not: [type, article]}, {entity: other,
      has: name-part, not: [type, article]}]

rules:
  - id: legal-form
    doc: A word such as "Ltd" after a name.
    stage: name-parts
    match:
      form: {word: {in: legal-forms}, upos: [PROPN, NOUN, X, ADJ], previous: {form: {regex: '\p{Lu}.*|[,&]'},
        upos: {not: [DET, ADP]}}, lacks: {via: nummod, side: right}}
    do:
      - set: {form: {legal-form: "{legal-forms[form.word]}"}}
    examples:
      - tree: "[nsubj [compound Norvik/PROPN] Ltd/PROPN] grew"
        then: ["[nsubj Norvik/PROPN] hired", "[nsubj [compound Norvik/PROPN] Inc./PROPN] closed"]
        refers: ["Norvik = Norvik Ltd (organisation)", "Norvik Inc. = Norvik Inc."]
      - {tree: "[nsubj [compound Tarn/PROPN] SE/PROPN [nummod 3]] sold", fires: no}

  - id: legal-form-after-name
    doc: It belongs to the name, whatever the parser took it for.
    stage: name-parts
    match:
      name: {upos: [PROPN, NOUN, VERB, X], is: capitalised}
      form: {from: name, via: appos|nmod|conj|flat|dep|amod|compound, side: right, is: legal-form,
        lacks: case|compound|det}
    do:
      - relabel: {from: name, to: form, as: name-part}
    examples:
      - tree: "[nsubj Norvik/PROPN [appos [punct ,] Inc./PROPN]] grew"
        refers: "Norvik , Inc. = Norvik , Inc. (organisation)"

  - id: quoted-title
    doc: Capitalised words in quotation marks are the name of a work, however they were parsed.
    stage: name-parts
    match:
      opening: {via: punct, form: {in: quotation-marks}, next: {is: capitalised}}
      closing: {via: punct, form: {in: quotation-marks}, after: opening, previous: {is: capitalised}}
      title: {via: nsubj|csubj|obj|obl|nmod|appos, after: opening, before: closing,
        under: {not: {after: opening, before: closing}}}
    unless:
      - other: {after: opening, before: closing, upos: [NOUN, VERB, ADJ, PUNCT], not: capitalised}
    all:
      words: {after: opening, before: closing}
    do:
      - attach: {node: words, to: title, as: name-part}
      - set: {title: {entity-type: other}, words: {entity-type: other}}
    examples:
      - tree: '[nsubj [punct "] Cry/VERB [obl [case for] Help] [punct "]] sold'
        refers: "Cry for Help = Cry for Help (other)"
      - {tree: '[nsubj Ada/PROPN] said [obj [punct "] Tom/PROPN [acl loves [obj Eva/PROPN]] [punct "]]', fires: no}

  - id: name-of-several-words
    doc: Words that are joined without a preposition are one name, unless the parser found two entities.
    stage: name-parts
    match:
      head: {is: name-word}
      part: {from: head, via: flat|compound|amod|nummod|goeswith, not: bracketed,
        any: [name-word, {via: flat, upos: {not: [VERB, AUX]}}, {form: {regex: '\d+(\.\d+)*'}}]}
    unless:
      - head: {entity: person}
        part: {entity: [organisation, place, other, date], side: left}
      - head: {entity: person}
        part: {upos: NOUN, not: capitalised, entity: absent}
      - role: {from: head, via: compound, upos: NOUN, not: capitalised, entity: absent, after: part, before: head}
      - break: {is: name-break, after: head, before: part}
      - break: {is: name-break, after: part, before: head}
    do:
      - relabel: {from: head, to: part, as: name-part}
    examples:
      - tree: "[nsubj [compound Ada/PROPN] Roth/PROPN] flew [obj Apollo/PROPN [nummod 11]]"
        refers: ["Ada Roth = Ada Roth", "Apollo 11 = Apollo 11"]
      - tree: "[nsubj Tessel/PROPN] replaced [obj Tessel/PROPN [nummod 2.1]]"
        refers: "Tessel 2.1 = Tessel 2.1"
      - tree: "[nsubj Ludwig/PROPN [flat van/X] [flat dorp/X]] sang"
        refers: "Ludwig van dorp = Ludwig van dorp"
      - tree: "[nsubj Ada/NOUN/entity=person [flat Roth/entity=person]] sang"
        refers: "Ada Roth = Ada Roth (person)"
      - {tree: "[nsubj Ada/PROPN/entity=person [flat vines/NOUN]] sang", fires: no}
      - tree: "[nsubj [compound Yeung/PROPN/entity=person] [punct -/entity=person] tat/NOUN/entity=person] won"
        refers: "Yeung - tat = Yeung - tat (person)"
      - tree: "[nsubj [compound Acme/PROPN] [compound boss] [compound Ada/PROPN] Roth/PROPN] won"
        refers: "Ada Roth = Ada Roth"
      - {tree: "[nsubj Ada/PROPN [punct ,] [flat Tom]] sang", fires: no}
      - {tree: "[nsubj [compound Ada/PROPN] [punct ,] Tom/PROPN] sang", fires: no}
      - tree: "[nsubj [amod Danish/entity=other] [compound Ada/PROPN/entity=person] Roth/PROPN/entity=person] won"
        refers: "Ada Roth = Ada Roth"

  - id: number-with-hyphen
    doc: '"EN 71-3" is not "EN 71-1".'
    stage: name-parts
    match:
      number: {via: name-part, upos: NUM}
      name: {to: number, via: name-part}
      hyphen: {form: "-", just-after: number}
      rest: {just-after: hyphen, form: {regex: '\d{1,2}'}, via: nmod|nummod|dep}
    do:
      - attach: {node: rest, to: name, as: name-part}
    examples:
      - tree: "[nsubj EN/PROPN [nummod 71 [nmod [punct -] 3/NUM]]] applies"
        refers: "EN 71 - 3 = EN 71 - 3"

  - id: name-in-parsed-span
    doc: What goes on within the parser's entity is part of the name.
    stage: name-parts
    match:
      head: {is: name-word, entity: [person, organisation, place, other]}
      part: {from: head, via: nmod|appos|amod|conj|acl|dep|obj|obl+, after: head, is: inside-span,
        marks: {entity-type: {same: head}}}
    unless:
      - break: {after: head, before: part, any: [name-break, {not: inside-span}]}
    do:
      - attach: {node: part, to: head, as: name-part}
    examples:
      - tree: "[nsubj Friends/PROPN/entity=organisation [nmod
          [case of/entity=organisation] Earth/PROPN/entity=organisation]] sued"
        refers: "Friends of Earth = Friends of Earth (organisation)"
      - tree: "[nsubj Bath/PROPN/entity=place [punct ,/entity=place] [appos Somerset/PROPN/entity=place]] grew"
        fires: no
      - tree: "[nsubj Bath/PROPN/entity=place [nmod [case near]
          [compound North/PROPN/entity=place] Stoke/PROPN/entity=place]] grew"
        fires: no

  - id: name-split-in-two
    doc: So is a word that the parser attached beside the name, instead of below it.
    stage: name-parts
    match:
      part: {via: nsubj|obj|obl|nmod|appos, is: [inside-span, name-word], lacks: case|det}
      head: {to: part}
      first: {from: head, via: nsubj|obj|obl|nmod|appos, just-before: part, is: name-word, entity: present}
    do:
      - attach: {node: part, to: first, as: name-part}
    examples:
      - tree: "[nsubj Tessel/PROPN/entity=organisation] [nsubj Works/PROPN/entity=organisation] closed"
        refers: "Tessel Works = Tessel Works"

  - id: name-begun-in-parsed-span
    doc: So is a possessor that begins it, as in "People's Daily".
    stage: name-parts
    match:
      head: {is: [name-word, inside-span]}
      part: {from: head, via: nmod|amod|nummod, side: left, marks: {entity-type: {same: head}}, is: capitalised}
    unless:
      - break: {after: part, before: head, not: inside-span}
    do:
      - relabel: {from: head, to: part, as: name-part}
    examples:
      - tree: "[nsubj [nmod:poss People/entity=organisation [case 's/entity=organisation]]
          Daily/PROPN/entity=organisation] wrote"
        refers: "People 's Daily = People 's Daily"
      - tree: "[nsubj [nmod:poss Acme/PROPN/entity=organisation [case 's]] [compound Zenith/PROPN/entity=organisation]
          Works/PROPN/entity=organisation] closed"
        fires: no

  - id: name-with-complement
    doc: The name of a body or a place goes on after "of".
    stage: name-parts
    match:
      head: {is: [body-noun, capitalised], upos: PROPN}
      part: {from: head, via: nmod, upos: PROPN}
      marker: {from: part, via: case, word: {in: genitive-markers}, just-after: head}
    do:
      - relabel: {from: head, to: part, as: name-part}
    examples:
      - tree: "[nsubj [det the] Bank/PROPN [nmod [case of] Ruritania/PROPN]] lent"
        refers: "the Bank of Ruritania = Bank of Ruritania (organisation)"

  - id: name
    doc: A name agrees with any singular pronoun until more is known. "The Company" or "the Queen" alone is no name.
    stage: mentions
    match:
      name:
        is: {any: [phrase-head, {via: compound|flat}]}
        upos: [PROPN, NOUN, ADJ, VERB, X, NUM]
        any:
          - {has: name-part}
          - {upos: PROPN, word: {not: {in: [months, weekdays]}}}
          - {upos: NOUN, entity: [person, organisation, place], is: capitalised}
    unless:
      - name: {form: {in: speech-participants}, lacks: name-part, not: {form: {regex: '\p{Lu}+'}}}
      - name: {lacks: name-part, word: {in: [company-nouns, organisation-nouns, city-nouns, country-nouns, site-nouns,
          titles, male-titles, female-titles]}, not: {upos: PROPN, entity: person}}
      - name: {word: {in: titles}, has: {via: name-part, side: left}, lacks: {via: name-part, side: right},
          entity: absent}
    do:
      - set: {name: {mention: name, likely-type: "{name.entity-type}", agrees: masc fem neut}}
    examples:
      - tree: "[nsubj Brell/PROPN/entity=person] met [obj Tamm/NOUN/entity=person]"
        refers: ["Brell = Brell (person)", "Tamm = Tamm (person)"]
      - tree: "[nsubj [compound Norvik/PROPN] GmbH/NOUN] grew"
        refers: "Norvik GmbH = Norvik GmbH (organisation)"
      - {tree: "[nsubj [compound Acme/PROPN] products] sell", refers: "Acme = Acme"}
      - {tree: "[nsubj Us/PROPN] refers", fires: no}
      - {tree: "[nsubj [compound Prime/PROPN] Minister/PROPN] spoke", fires: no}
      - tree: "[nsubj [det The] Company/PROPN] grew"
        fires: no

  - id: name-with-article
    doc: After an article, the features of a name can be trusted.
    stage: classes
    match:
      name: {is: name, any: [{has: det}, {has: {via: case, form: {in: definite-articles}}}]}
    do:
      - mark: {name: article}
      - unset: {name: agrees}
    examples:
      - tree: "[nsubj [det The] Moths/PROPN/Number=Plur] played"
        then: "[nsubj They/PRON] left"
        refers: "They = Moths"
      - tree: "[nsubj Ada/PROPN] arbeitet [obl [case beim] Funkhaus/PROPN]"
        tested-with: de/entities
        marks: {Funkhaus: article}

  - id: name-as-noun
    doc: In "a Roth" the name is used as a common noun.
    stage: classes
    match:
      name: {is: name, has: {via: det, Definite: Ind}}
    do:
      - mark: {name: indefinite}
    examples:
      - tree: "[nsubj Ada/PROPN] bought [obj [det a/Definite=Ind] Vermeer/PROPN]"
        marks: {Vermeer: indefinite}

  - id: name-of-company
    doc: A legal form, or a word such as "Motors", makes a name that of a company.
    stage: classes
    match:
      form: {any: [legal-form, {word: {in: trade-words}, previous: {is: capitalised, upos: {not: DET}}}]}
      name: {is: name, to: form, via: name-part*}
    do:
      - set: {name: {type: organisation, kind: company}}
    examples:
      - tree: "[nsubj [compound Ada/PROPN] [compound Roth/PROPN] Ltd/PROPN] grew"
        refers: "Ada Roth Ltd = Ada Roth Ltd (organisation)"
      - tree: "[nsubj [compound Tarn/PROPN] Motors/PROPN] grew"
        then: "[nsubj Tarn/PROPN] hired"
        refers: "Tarn = Tarn Motors (organisation)"

  - id: name-of-organisation
    doc: So does a noun such as "Foundation", by which the name can then be taken up.
    stage: classes
    match:
      noun: {word: {in: [company-nouns, organisation-nouns]}, not: {via: name-part, side: left}}
      name: {is: name, to: noun, via: name-part*, entity: {not: [person, other]}}
    do:
      - set: {name: {type: organisation, noun: "{noun.word}"}}
    examples:
      - tree: "[nsubj [det The] [compound Ostrel/PROPN] Foundation/PROPN] grew"
        then: "[nsubj [det The] foundation] hired"
        refers: "The foundation = Ostrel Foundation (organisation)"

  - id: name-of-place
    doc: The same for a noun such as "River".
    stage: classes
    match:
      noun: {word: {in: [city-nouns, country-nouns, site-nouns]}}
      name: {is: name, to: noun, via: name-part*, entity: {not: [organisation, other]}, not: type}
    unless:
      - noun: {entity: person, previous: {entity: person}}
    do:
      - set: {name: {type: place, noun: "{noun.word}"}}
    examples:
      - tree: "[nsubj [det The] [compound Arle/PROPN] River/PROPN] rose"
        refers: "The Arle River = Arle River (place)"
      - {tree: "[nsubj [compound Zadie/PROPN/entity=person] Park/PROPN/entity=person] sang", fires: no}

  - id: name-of-country
    doc: A country is known by its name.
    stage: classes
    match:
      name: {is: name, word: {in: countries}, lacks: name-part, entity: {not: person}}
    do:
      - set: {name: {type: place, kind: country}}
    examples:
      - tree: "[nsubj France/PROPN] voted"
        then: "[nsubj [det The] city] slept"
        refers: ["France = France (place)", "The city = city"]

  - id: title
    doc: A title and what precedes it are no part of the name, which is a person's.
    stage: classes
    match:
      title: {word: {in: [titles, male-titles, female-titles, other-titles]}, entity: {not: [organisation, place,
        other, date]}}
      name: {is: name, to: title, via: name-part*, not: type}
      rest: {from: name, via: name-part*, just-after: title,
        word: {not: {in: [titles, male-titles, female-titles, other-titles]}}}
    all:
      earlier: {from: name, via: name-part*, before: rest}
    do:
      - mark: {earlier: outside-name, title: outside-name}
      - set: {name: {type: person, titled: yes, agrees: masc fem, noun: "{title.word}"}}
    examples:
      - tree: "[nsubj [compound Vice/PROPN] [compound President/PROPN] Brell/PROPN] spoke"
        then: "[nsubj [det The] president] left"
        refers: ["Vice President Brell = Brell (person)", "The president = Brell"]

  - id: name-of-woman
    doc: A name that begins with a woman's given name, or that has a woman's title.
    stage: classes
    match:
      word: {any: [{word: {in: female-titles}, is: outside-name}, {form: {in: female-names}, not: outside-name}]}
      name: {is: personal-name, to: word, via: name-part*, not: natural-gender}
    unless:
      - word: {not: outside-name}
        first: {from: name, via: name-part*, before: word, not: outside-name}
    do:
      - set: {name: {agrees: fem, natural-gender: yes, likely-type: person}}
    examples:
      - tree: "[nsubj [compound Peter/PROPN] Lunde/PROPN] hired [obj [compound Maria/PROPN] Oakes/PROPN]"
        then: ["[nsubj She/PRON] sang", "[nsubj [compound Mrs/PROPN] Lunde/PROPN] left"]
        refers: ["She = Maria Oakes", "Mrs Lunde = Lunde"]
      - tree: "[nsubj [compound Ms/PROPN] Oakes/PROPN] sang"
        marks: {Oakes: agrees=fem}
      - tree: "[nsubj [compound José/PROPN] [compound María/PROPN] Lunde/PROPN] sang"
        fires: no

  - id: name-of-man
    doc: The same for a man.
    stage: classes
    match:
      word: {any: [{word: {in: male-titles}, is: outside-name}, {form: {in: male-names}, not: outside-name}]}
      name: {is: personal-name, to: word, via: name-part*, not: natural-gender}
    unless:
      - word: {not: outside-name}
        first: {from: name, via: name-part*, before: word, not: outside-name}
    do:
      - set: {name: {agrees: masc, natural-gender: yes, likely-type: person}}
    examples:
      - tree: "[nsubj [compound Martin/PROPN] Dray/PROPN] married [obj [compound Susan/PROPN] Dray/PROPN]"
        then: ["[nsubj [compound Mr/PROPN] Dray/PROPN] sang", "[nsubj Dray/PROPN] left"]
        refers: ["Mr Dray = Martin Dray", "Dray = Dray"]
      - tree: "[nsubj [compound Mr/PROPN] Oakes/PROPN] sang"
        marks: {Oakes: agrees=masc}
      - tree: "[nsubj [compound Shonda/PROPN] James/PROPN] sang"
        fires: no

  - id: given-name-and-surname
    doc: Both together are a person's name, whatever the parser says.
    stage: classes
    match:
      name: {is: [name, natural-gender], has: name-part}
    do:
      - set: {name: {type: person}}
    examples:
      - tree: "[nsubj [compound Maria/PROPN/entity=other] Oakes/PROPN/entity=other] sang"
        refers: "Maria Oakes = Maria Oakes (person)"

  - id: name-as-location
    doc: '"In Washington" is not short for a person.'
    stage: classes
    match:
      name: {is: name, has: {via: case, word: {in: locative-prepositions}}, entity: {not: [person, organisation,
        other]}, not: type}
    do:
      - set: {name: {locative: yes, likely-type: place}}
    examples:
      - tree: "[nsubj [compound Ada/PROPN] Marlow/PROPN] lives [obl [case in] Marlow/PROPN]"
        refers: "Marlow = Marlow (place)"
