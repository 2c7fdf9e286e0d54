version: 1
doc: Clauses that have the wrong label, or hang on the wrong word.
tested-with: de/facts
stage: repair

rules:
  - id: subjectless-complement
    doc: An infinitive with "zu" has the subject of its governor, whichever label it was given.
    match:
      clause: {via: ccomp, is: infinitive, lacks: [nsubj, {via: mark, form: {not: zu}}]}
      verb: {to: clause, has: {via: nsubj, form: {not: es}}}
    do:
      - relabel: {from: verb, to: clause, as: xcomp}
    examples:
      - tree: "[nsubj Ada/PROPN] plant/VERB/planen [ccomp [mark zu/PART] gehen/VERB/VerbForm=Inf]"
        edges: plant -xcomp-> gehen

  - id: object-after-colon
    doc: What follows the colon after a verb that lacks its object is that object.
    match:
      verb: {upos: VERB, lacks: obj|ccomp|xcomp|obl|cop, not: passive, next: {form: ":"}}
      phrase: {from: verb, via: parataxis|appos, side: right, upos: NOUN, not: clausal}
    do:
      - relabel: {from: verb, to: phrase, as: obj}
    examples:
      - tree: "[nsubj Kurse] umfassen/VERB [punct :] [parataxis Theorie/NOUN]"
        gives: Kurse; umfassen; Theorie

  - id: opening-participle
    doc: A participle phrase that opens the sentence is no complement, whichever label it was given.
    match:
      participle: {via: ccomp|xcomp, side: left, VerbForm: Part, lacks: aux|nsubj|mark, has: obl}
      verb: {to: participle, via: ccomp|xcomp, previous: {form: ","}}
    do:
      - relabel: {from: verb, to: participle, as: advcl}
    examples:
      - tree: "[ccomp [obl [case Vom] Wind] gefällt/VerbForm=Part] [punct ,] sperrt/VERB [nsubj Holz] [obj Wege]"
        gives: Holz; sperrt; Wege

  - id: verb-first-condition
    doc: Of two clauses that open with their verbs, the first is the condition, although the parser made it the root.
    match:
      condition: {via: root, is: verb-first, lacks: {via: punct, form: "?"}}
      main: {from: condition, via: parataxis|conj|ccomp|advcl, side: right, is: clausal, lacks: cc|mark}
    unless:
      - main: {lemma: {in: [speech-words, question-words]}}
      - main: {not: verb-first, lacks: {via: advmod, form: [so, dann]}}
    do:
      - attach: {node: main, as: root}
      - attach: {node: condition, to: main, as: advcl}
    examples:
      - tree: "Steigt/VERB/VerbForm=Fin [nsubj Öl] [parataxis [punct ,] sinken/VERB/VerbForm=Fin [nsubj Kurse]]"
        gives: ["Öl; Steigt [condition]", "Kurse; sinken [condition]"]

  - id: opening-condition
    doc: A clause that opens the sentence with its verb is no complement, unless it is a quoted question or command.
    match:
      condition: {via: ccomp|csubj|parataxis, side: left, is: verb-first, lacks: [mark, {via: punct, form: ["?", "!"]}]}
      main: {to: condition, lemma: {not: {in: [speech-words, question-words, command-words]}}}
    do:
      - relabel: {from: main, to: condition, as: advcl}
    examples:
      - tree: "[ccomp Steigt/VerbForm=Fin [nsubj Öl]] sinken/VERB [nsubj Kurse]"
        gives: Kurse; sinken [condition]
