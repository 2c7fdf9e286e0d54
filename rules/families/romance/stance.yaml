version: 1
doc: Clauses that a mood or an opening phrase keeps from being stated.
tested-with: es/facts
stage: stance

lexicons:
  viewpoint-prepositions: []  # para, pour
  opening-nouns: []  # make a phrase that only connects, if it opens the clause: (por su) parte, (de son) côté

patterns:
  fronted-oblique:
    doc: An oblique before its verb, with a comma after it.
    via: obl
    side: left
    any: [{has: {via: punct, side: right, form: ","}}, {next: {form: ","}}]

rules:
  - id: opening-connective
    stage: repair
    match:
      noun: {form: {in: opening-nouns}, via: obl, side: left, has: [case, det], lacks: nmod|acl}
      verb: {to: noun}
    do:
      - relabel: {from: verb, to: noun, as: discourse}
      - mark: {noun: connective}
    examples:
      - tree: "[obl [case Por] [det su] parte] [nsubj Ada/PROPN] canta/VERB"
        gives: Ada; canta

  - id: viewpoint
    doc: An opening "para Ada," gives her opinion.
    match:
      preposition: {via: case, form: {in: viewpoint-prepositions}}
      source:
        to: preposition
        is: fronted-oblique
        not: time
        any: [{upos: PROPN}, {upos: PRON, PronType: Prs}, {word: {in: titles}}, {has: {via: appos, upos: PROPN}}]
      clause: {to: source, via: obl, is: predicate, not: past}
    do:
      - scope: {node: clause, kind: attribution, text: {subtree: source}}
    examples:
      - tree: "[obl [case Para] Ada/PROPN [punct ,]] [nsubj Bo/PROPN] miente/VERB"
        gives: Bo; miente Para; Ada [attribution]

  - id: lone-subjunctive
    doc: A main clause in the subjunctive, after a conjunction or "ojalá", wishes or supposes.
    match:
      clause: {via: root, is: subjunctive, any: [{has: mark}, {has: {via: advmod, word: {in: possibility-words}}}]}
    do:
      - scope: {node: clause, kind: embedded, text: {subordinators: clause}}
    examples:
      - tree: "[mark Que] [nsubj Ada/PROPN] gane/VERB/Mood=Sub"
        gives: Ada; gane [embedded]

  - id: conditional-perfect
    doc: What somebody "aurait acheté" is hearsay, or did not happen.
    match:
      auxiliary: {via: aux, Mood: Cnd}
      clause: {to: auxiliary, via: aux, VerbForm: Part, lacks: xcomp, not: [conditional, {via: ccomp}]}
    unless:
      - auxiliary: {via: "aux:pass"}
      - condition: {from: clause, via: advcl, is: conditional}
    do:
      - scope: {node: clause, kind: attribution, text: {word: auxiliary}}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux habría/AUX/Mood=Cnd] huido/VERB/VerbForm=Part"
        gives: Ada; habría huido [attribution]
