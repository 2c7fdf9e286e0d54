version: 1
doc: Features that some treebanks leave out, and that the tree shows.
tested-with: en/analysis
stage: repair

rules:
  - id: finite-by-mood
    doc: Some treebanks do not say that a verb with a mood or a person is finite.
    match:
      verb: {upos: [VERB, AUX], VerbForm: absent, any: [{Mood: present}, {Person: present}]}
    do:
      - set: {verb: {VerbForm: Fin}}
    examples:
      - tree: "[nsubj Ada/PROPN] singt/VERB/Mood=Ind"
        marks: {singt: VerbForm=Fin}

  - id: participle-by-tense
    doc: Nor that one with a tense and nothing to agree with is a participle.
    match:
      verb: {upos: VERB, VerbForm: absent, Tense: Past, any: [{has: aux}, {lacks: nsubj, via: acl|amod|advcl}]}
    do:
      - set: {verb: {VerbForm: Part}}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux hat] gesungen/VERB/Tense=Past"
        marks: {gesungen: VerbForm=Part}
      - tree: "Haus/NOUN [acl gebaut/VERB/Tense=Past]"
        marks: {gebaut: VerbForm=Part}

  - id: relative-by-position
    doc: Nor that the pronoun which opens a relative clause is relative.
    match:
      clause: {via: "acl:relcl", side: right, any: [{VerbForm: Fin}, {has: {via: aux|cop, VerbForm: Fin}}]}
      pronoun: {from: clause, via: nsubj|obj|iobj|obl, side: left, upos: [PRON, DET], PronType: absent, Person: absent}
    unless:
      - earlier: {from: clause, via: {not: punct}, before: pronoun}
    do:
      - set: {pronoun: {PronType: Rel}}
    examples:
      - tree: "gatti/NOUN [acl:relcl [nsubj che/PRON] dormono/Person=3]"
        edges: che -ref-> gatti
      - tree: "gatti/NOUN [acl:relcl [nsubj che/PRON] [aux hanno/Person=3] dormito/VerbForm=Part]"
        edges: che -ref-> gatti
      - tree: "giorno/NOUN [acl:relcl [mark che] [nsubj tutti/PRON] dormono/Person=3]"
        fires: no
