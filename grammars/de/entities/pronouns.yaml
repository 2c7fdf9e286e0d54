version: 1
doc: '"Sie" has three meanings, and "es" seldom has a noun for its antecedent.'
include: de/entities/words
tested-with: de/entities
stage: classes
disable: term-like-description  # every noun has a capital

rules:
  - id: number-of-sie
    doc: As a subject, "sie" has the number of its verb.
    match:
      pronoun: {form: sie, is: anaphor, via: nsubj}
      verb: {to: pronoun, via: nsubj}
      finite: {from: verb, via: "aux|cop?", VerbForm: Fin, Number: present}
    do:
      - set: {pronoun: {agrees: "{sie-by-number[finite.Number]}"}}
    examples:
      - tree: "[nsubj Anna/PROPN] traf [obj Gäste/Number=Plur]"
        then: "[nsubj Sie/PRON] lachten/VERB/Number=Plur|VerbForm=Fin"
        refers: "Sie = Gäste"

  - id: polite-pronoun
    doc: With a capital inside a sentence, "Sie" and "Ihr" address the reader.
    match:
      pronoun: {is: [anaphor, capitalised], form: {in: polite-forms}, previous: {form: {regex: '.*[\w,]'}}}
    do:
      - unset: {pronoun: anaphor}
      - set: {pronoun: {term: you, agrees: none}}
    examples:
      - tree: "[nsubj Anna/PROPN] kam"
        then: "[nsubj Tom/PROPN] kennt [obj Sie/PRON]"
        refers: "Sie = ?"

  - id: capital-of-noun
    doc: A noun keeps its capital, whatever its lemma.
    match:
      noun: {is: description, lacks: amod|det|nummod, not: {previous: {form: present}}}
    do:
      - mark: {noun: keeps-capital}
    examples:
      - tree: "[nsubj Fieber/fieber] steigt"
        refers: "Fieber = Fieber"

lexicons:
  sie-by-number: {Sing: fem, Plur: masc-plural fem-plural neut-plural}
  polite-forms: [sie, ihnen, ihr, ihre, ihrem, ihren, ihrer, ihres]

preferences:
  es-for-clause: {anaphor: [mention=pronoun, agrees=neut], pair: none, weight: 4}
  es-as-subject: {doc: As the subject of a telling verb it may keep the subject., anaphor: [mention=pronoun,
    agrees=neut, via=nsubj, not vague],
    antecedent: [subject, not mention=pronoun], pair: [distance=0|1, not type=person], weight: 1.5}
  neuter-name: {doc: A name without an article is neuter unless it is a person's.,
    anaphor: [mention=pronoun, not agrees=neut, not agrees=masc neut], antecedent: [mention=name, not article],
    pair: likely-type=place|organisation|other, weight: -2}
