version: 1
doc: A word that an event puts in another place than the sentence has it may need another form there.
tested-with: es/events
stage: events

labels:
  - kind-article  # from a description to the indefinite article that it gets

marks:
  respelt: How a verb or an auxiliary is spelt in its relation.
  in-description: How a word of an apposition is spelt after a copula.
  indefinite: The indefinite form of an article.
  as-object: How a phrase of one word is spelt as an object, although it stood before its noun.

lexicons:
  indefinite-articles:
    doc: Each definite article with the indefinite one, and the `feminine` for those that do not show their gender.
    words: {}

patterns:
  has-plural-subject:
    has: {via: nsubj, any: [several, {has: {via: ref, is: several}}]}
  several:
    any: [{Number: Plur}, {has: {via: det|amod, Number: Plur}}, {has: {via: conj, has: cc, not: distributive}}]
  plural-of-singulars:
    doc: A finite verb that is plural only because its subjects, which each get an event, are coordinated.
    match:
      conjunct: {via: conj, is: distributive}
      subject: {to: conjunct, via: conj}
      verb: {to: subject, via: nsubj, upos: VERB, not: [turned, agentless, has-plural-subject]}
      finite: {from: verb, via: "aux?", VerbForm: Fin, Number: Plur}
  kind-of-name:
    doc: A description just before a name says what kind of thing it is, unless it picks out the only one.
    match:
      kind:
        is: apposed
        upos: NOUN
        Number: {not: Plur}
        not: [ranked, non-restrictive, {via: ref}]
        lacks: [{via: nmod|det, is: possessor}, {via: nmod, has: case, not: [naming, promoted]}]
      name: {to: kind, via: described-as, not: {is: non-restrictive, via: appos}}

add-to-spans:
  apposed-phrase: {take: kind-article, skip: {via: det, under: {has: kind-article}}, spelt: in-description}

rules:
  - id: one-of-its-kind
    doc: The "el" of "el poeta Bo" says that Bo is known. He is one poet among others.
    use: kind-of-name
    match:
      article: {from: kind, via: det, form: {in: indefinite-articles}, not: fused}
    optional:
      feminine: {same: article, under: {via: det, Gender: Fem}}
    do:
      - set: {article: {indefinite: "{indefinite-articles[article.word]}"}}
      - set: {feminine: {indefinite: "{indefinite-articles[feminine]}"}}
      - add: {node: new, form: "{article.indefinite}", upos: DET, before: article}
      - link: {from: kind, to: new, as: kind-article}
    examples:
      - tree: "[nsubj [det El] poeta/NOUN/Gender=Masc [appos Bo/PROPN]] canta/VERB"
        gives: Bo; es; un poeta
      - tree: "[nsubj [det l'] actrice/NOUN/Gender=Fem [appos Ada/PROPN]] chante/VERB"
        tested-with: fr/events
        gives: Ada; est; une actrice

examples:
  - tree: "[det les/Number=Plur] bus/NOUN [acl menant/VERB/VerbForm=Part|Tense=Pres [obl [case à] Lyon/PROPN]]"
    tested-with: fr/events
    gives: les bus; mènent; à Lyon
  - tree: >-
      [case entre] [det la] route/NOUN [conj [cc et] [det la] piste/NOUN] [acl menant/VERB/VerbForm=Part|Tense=Pres
      [obl [case à] Lyon/PROPN]]
    tested-with: fr/events
    gives: la route et la piste; mènent; à Lyon
  - tree: >-
      [nsubj [det los] niños/Number=Plur [conj [cc y] Ada/PROPN]]
      cantan/VERB/cantar/Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin
    gives: los niños; cantan
