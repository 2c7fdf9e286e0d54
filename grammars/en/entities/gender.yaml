version: 1
doc: English nouns have no gender. "He" and "she" are for people, and "it" is for all else.
include: en/entities/words
tested-with: en/entities
stage: classes

rules:
  - id: noun-of-profession
    doc: Some endings always mean a person.
    match:
      noun: {is: description, lemma: {regex: '.{3,}([^lstwx]ist|alist|ntist|rtist|elist|[ir]cian|arian|orian)'},
        not: type}
    do:
      - set: {noun: {type: person}}
    examples:
      - tree: "[nsubj [det The] storm/Number=Sing] woke [obj [det a] botanist/Number=Sing]"
        then: "[nsubj She/PRON] left"
        refers: "She = botanist"

  - id: noun-for-thing
    doc: Any other noun is an "it", unless the sentence or its ending hints at a person.
    match:
      noun: {is: description, Number: Sing, marks: {type: {not: person}},
        not: [sentient, {has: {via: appos, is: name}}, {has: {via: acl, has: {word: [who, whom]}}},
          {lemma: {regex: '.{3,}(er|or|ant|ent|ian|ee|man)'}, marks: {type: absent}}]}
    do:
      - set: {noun: {agrees: neut}}
    examples:
      - tree: "[nsubj Ada/PROPN] built [obj [det a] mill/Number=Sing]"
        then: "[nsubj She/PRON] sold [obj it/PRON]"
        refers: ["She = Ada", "it = mill"]

  - id: organisation-as-plural
    doc: An organisation may also be "they".
    match:
      body: {marks: {mention: [name, description]}, Number: {not: Plur},
        any: [{marks: {type: organisation}}, {marks: {likely-type: organisation}, not: type}]}
    do:
      - set: {body: {agrees: masc fem neut neut-plural}}
      - mark: {body: collective}
    examples:
      - tree: "[nsubj [det The] band/Number=Sing] played"
        then: "[nsubj [nmod:poss Their/PRON] singer] left"
        refers: "Their = band"
      - tree: "[nsubj Ostrel/PROPN/entity=organisation] played"
        marks: {Ostrel: collective}

  - id: people-as-plural
    doc: '"The couple" is more often "they" than "it".'
    match:
      people: {is: description, word: [couple, pair, duo, trio, family, crew], Number: {not: Plur}, lacks: nmod}
    do:
      - set: {people: {agrees: neut neut-plural}}
    examples:
      - tree: "[nsubj [det The] couple/Number=Sing] married"
        then: "[nsubj They/PRON] left"
        refers: "They = couple"

  - id: name-as-plural
    doc: So may a name that is said to be one.
    stage: links
    match:
      name: {is: name, has: {via: described-as, is: collective}}
    do:
      - set: {name: {agrees: neut neut-plural, collective: yes}}
    examples:
      - tree: "[nsubj Kesh/PROPN] [cop is] [det a] band/NOUN/Number=Sing"
        then: "[nsubj They/PRON] tour"
        refers: "They = Kesh"

  - id: pronoun-for-person
    doc: '"He" and "she" show that the entity is a person, and of which sex.'
    match:
      pronoun: {marks: {mention: pronoun, agrees: [masc, fem]}}
    do:
      - set: {pronoun: {type: person, natural-gender: yes}}
    examples:
      - tree: "[nsubj Brell/PROPN] sang"
        then: ["[nsubj She/PRON] left", "[nsubj He/PRON] stayed"]
        refers: ["She = Brell (person)", "He = ?"]

marks:
  collective: A singular that may be taken up as a plural.

preferences:
  person: {anaphor: [mention=pronoun, natural-gender], pair: type=person, weight: 1}
  likely-person: {anaphor: [mention=pronoun, natural-gender], pair: likely-type=person, weight: 1}
  no-person: {anaphor: [mention=pronoun, natural-gender], pair: type=organisation|place, weight: -7}
  unlikely-person: {anaphor: [mention=pronoun, natural-gender], antecedent: not sentient,
    pair: likely-type=organisation|place|other,
    weight: -2}
  name-with-article: {anaphor: [mention=pronoun, natural-gender], antecedent: [article, not titled],
    pair: not type=person, weight: -2}
  unknown-noun: {anaphor: [mention=pronoun, natural-gender], antecedent: [mention=description, not sentient],
    pair: not type=person,
    weight: -2}
  another-it: {doc: The next "it" is often another., anaphor: [mention=pronoun, agrees=neut, not possessive],
    antecedent: mention=pronoun, weight: -1}
  unknown-sex: {doc: Only half of all people are a "she"., anaphor: [mention=pronoun, natural-gender],
    pair: unsure-agreement,
    weight: -0.8}
  person-always-meant: {anaphor: [mention=pronoun, natural-gender], pair: none, weight: -1.8}
  named-thing: {anaphor: [mention=pronoun, agrees=neut, not via=obj], pair: named, weight: 0.8}
  acting-body: {doc: 'As in "Acme grew. It hired staff".', anaphor: [mention=pronoun, agrees=neut, subject, not vague],
    antecedent: [subject, collective], weight: 1}
  named-subject: {anaphor: [mention=pronoun, agrees=neut, subject, not vague], antecedent: [subject, depth=1,
    not collective],
    pair: [named, distance=1], weight: 0.6}
  it-in-speech: {anaphor: [mention=pronoun, agrees=neut, not possessive], pair: out-of-quotation, weight: -1}
  person-as-it: {anaphor: [mention=pronoun, agrees=neut], pair: type=person, weight: -7}
  likely-person-as-it: {anaphor: [mention=pronoun, agrees=neut], pair: likely-type=person, weight: -2}
  place-as-it: {doc: A place where something happens is taken up by "there"., anaphor: [mention=pronoun, agrees=neut],
    antecedent: via=obl|nmod,
    pair: likely-type=place, weight: -1}
  it-for-clause: {doc: '"It" often stands for what was just said.', anaphor: [mention=pronoun, agrees=neut,
    not possessive], pair: none, weight: 2.5}
  it-as-object: {doc: Less so as the object of a telling verb., anaphor: [mention=pronoun, agrees=neut, via=obj,
    not vague], pair: none, weight: -0.8}
  they-for-anyone: {anaphor: [not agrees=masc|fem|neut, mention=pronoun, not possessive], pair: none, weight: 0.5}
  collective: {anaphor: [not agrees=masc|fem|neut, mention=pronoun], antecedent: collective, weight: -2}
