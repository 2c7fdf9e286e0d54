version: 1
doc: A word that an event puts in another place than the sentence has it may need another form there.
tested-with: es/events
stage: events

marks:
  respelt: How a verb or an auxiliary is spelt in its relation.
  in-description: How a word of an apposition is spelt after a copula.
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
  apposed-phrase: {spelt: in-description}

rules:
  - id: one-of-its-kind
    doc: The "el" of "el poeta Bo" says that Bo is known. He is one poet among others.
    use: kind-of-name
    match:
      article: {from: kind, via: det, form: {in: indefinite-articles}, not: fused}
    optional:
      feminine: {same: article, under: {via: det, Gender: Fem}}
    do:
      - set: {article: {in-description: "{indefinite-articles[article.word]}"}}
      - set: {feminine: {in-description: "{indefinite-articles[feminine]}"}}
    examples:
      - tree: "[nsubj [det El] poeta/NOUN/Gender=Masc [appos Bo/PROPN]] canta/VERB"
        gives: Bo; es; un poeta
