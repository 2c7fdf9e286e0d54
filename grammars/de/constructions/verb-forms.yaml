version: 1
doc: The separable particles and reflexive pronouns of verbs.
tested-with: de/analysis
stage: repair

patterns:
  future: {replaces: yes, lemma: werden}

rules:
  - id: particle-verb
    replaces: yes
    doc: A separable particle is written before its verb.
    match:
      verb: {upos: VERB}
      particle: {from: verb, via: "compound:prt", upos: {not: PRON}}
    do:
      - set: {verb: {lemma: "{particle.word}{verb.lemma}"}}
    examples:
      - tree: "[nsubj Preise] steigen/VERB [compound:prt an/ADP]"
        marks: {steigen: lemma=ansteigen}

  - id: reflexive-by-person
    doc: In "ich freue mich" the pronoun is reflexive, as "sich" is.
    match:
      verb: {}
      pronoun: {from: verb, via: obj|iobj|obl, form: [mich, mir, dich, dir, uns, euch], lacks: case|conj|advmod}
      subject: {from: verb, via: nsubj}
    any:
      - {subject: {form: ich}, pronoun: {form: [mich, mir]}}
      - {subject: {form: du}, pronoun: {form: [dich, dir]}}
      - {subject: {form: wir}, pronoun: {form: uns}}
      - {subject: {form: ihr}, pronoun: {form: euch}}
    do:
      - set: {pronoun: {Reflex: Yes}}
    examples:
      - tree: "[nsubj wir/PRON] freuen/VERB [obj uns/PRON]"
        marks: {uns: Reflex=Yes}
      - tree: "[nsubj ich/PRON] freue/VERB [obj mich/PRON]"
        marks: {mich: Reflex=Yes}
      - tree: "[nsubj du/PRON] freust/VERB [obj dich/PRON]"
        marks: {dich: Reflex=Yes}
      - tree: "[nsubj ihr/PRON] freut/VERB [obj euch/PRON]"
        marks: {euch: Reflex=Yes}
