version: 1
doc: Where a sentence itself says what something is.
include: rules/entities/inventory
tested-with: en/entities
stage: links

rules:
  - id: name-after-description
    doc: In "her friend Ada" the description stands for the name. A list or a bracket is no such apposition.
    match:
      noun: {is: description, Number: {not: Plur},
        word: {not: {in: [quantity-nouns, time-nouns, term-introducers, eponymous-nouns]}}}
      name: {from: noun, via: appos|flat|nmod, is: name, side: right, lacks: [case, conj, {via: punct, form: [":",
        "("]}],
        not: [bracketed, {via: nmod, previous: {upos: [DET, ADP]}}, {Case: Gen, has: det}, {via: nmod, Case: Gen}]}
    unless:
      - name: {marks: {likely-type: place}, previous: {form: ","}}
        noun: {marks: {type: {not: place}}}
      - noun: {marks: {type: person}}
        name: {marks: {type: [organisation, place]}}
      - noun: {marks: {type: [person, organisation]}}
        name: {marks: {likely-type: place}, not: natural-gender, previous: {upos: {not: NOUN}}}
    do:
      - link: {from: noun, to: name, as: same-entity}
    examples:
      - tree: "[nsubj [det The] painter [appos [compound Ada/PROPN] Roth/PROPN]] left"
        then: "[nsubj [det The] painter] returned"
        refers: "The painter = Ada Roth"
      - tree: "[nsubj [det A] mill [appos [punct ,] Leeds/PROPN/entity=place]] burnt"
        fires: no
      - tree: "[nsubj [det The] club [appos [amod northern] Leeds/PROPN/entity=place]] won"
        fires: no
      - tree: "[nsubj [det le] gouvernement [appos Roth/PROPN]] tombe"
        tested-with: fr/entities
        fires: no
      - tree: "[nsubj [det The] ambassador [appos France/PROPN]] left"
        fires: no

  - id: name-after-gendered-noun
    doc: Such a noun shows which of two namesakes is meant.
    match:
      noun: {is: [description, natural-gender]}
      name: {from: noun, via: same-entity, is: name}
    do:
      - set: {name: {agrees: "{noun.agrees}", natural-gender: yes, type: person, titled: yes}}
    examples:
      - tree: "[nsubj [compound Martin/PROPN] Dray/PROPN] married [obj [compound Susan/PROPN] Dray/PROPN]"
        then: "[nsubj [det The] widow [appos Dray/PROPN]] left"
        refers: "Dray = Susan Dray"

  - id: description-after-name
    doc: In "Ada, a painter" the noun describes the name.
    match:
      name: {is: name}
      noun: {from: name, via: appos, is: description, Number: {not: Plur}}
    do:
      - link: {from: name, to: noun, as: described-as}
      - mark: {noun: predicative}
      - unset: {noun: [anaphor, constant]}
    examples:
      - tree: "[nsubj Ada/PROPN [appos [punct ,] [det a] painter]] left"
        then: "[nsubj [det The] painter] returned"
        refers: ["The painter = Ada", "a painter = painter"]

  - id: noun-before-name
    doc: So does the noun in "painter Ada Roth".
    match:
      name: {is: name}
      noun: {from: name, via: compound|nmod, upos: NOUN, side: left, lacks: case, next: {upos: PROPN}}
    do:
      - set: {name: {noun: "{noun.word}"}}
    examples:
      - tree: "[nsubj [compound painter] [compound Ada/PROPN] Roth/PROPN] left"
        then: "[nsubj [det The] painter] returned"
        refers: "The painter = Ada Roth"

  - id: predicate-noun
    doc: A noun after a copula refers to nothing of its own.
    match:
      noun: {is: description, has: cop, lacks: {via: case, side: left}}
    do:
      - mark: {noun: predicative}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] [det a] painter/NOUN"
        marks: {painter: predicative}

  - id: secondary-predicate
    doc: Nor does the noun in "became a painter".
    match:
      noun: {is: description, via: xcomp}
    do:
      - mark: {noun: predicative}
    examples:
      - tree: "[nsubj Ada/PROPN] became [xcomp [det a] painter/NOUN]"
        marks: {painter: predicative}

  - id: subject-of-predicate-noun
    doc: It describes the subject, if the main clause plainly says so.
    match:
      noun: {is: predicative, via: root, lacks: [aux, {via: advmod, any: [{Polarity: Neg}, {word: {in: negators}}]}]}
      subject: {from: noun, via: nsubj, marks: {mention: [name, description, pronoun, dropped]}}
    do:
      - link: {from: subject, to: noun, as: described-as}
      - mark: {subject: introduced}
    examples:
      - tree: "[nsubj Marlhaven/PROPN/entity=person] [cop is] [det a] port/NOUN"
        then: "[nsubj [det The] port] grew"
        refers: "The port = Marlhaven (place)"
      - tree: "[nsubj Marlhaven/PROPN] [cop is] [advmod not] [det a] port/NOUN"
        fires: no
      - tree: "[nsubj Marlhaven/PROPN] [cop is] [advmod nae/Polarity=Neg] [det a] port/NOUN"
        fires: no

  - id: name-as-predicate
    doc: In "her deputy is Ada" it is the other way round, and the text goes on about Ada.
    match:
      name: {is: name, via: root, has: cop, lacks: [case, aux, {via: advmod, word: {in: negators}}]}
      noun: {from: name, via: nsubj, is: description}
    do:
      - link: {from: name, to: noun, as: described-as}
      - mark: {name: subject, noun: predicative}
    examples:
      - tree: "[nsubj [det The] deputy/Number=Sing] [cop is] Ada/PROPN"
        then: "[nsubj She/PRON] sings"
        refers: "She = Ada"
