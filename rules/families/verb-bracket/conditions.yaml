version: 1
doc: Conditions and commands that only the place of the verb shows.
tested-with: de/facts
stage: repair

rules:
  - id: verb-first-condition
    doc: Of two clauses that open with their verbs, the first is the condition, although the parser made it the root.
    match:
      condition: {via: root, is: verb-first, lacks: {via: punct, form: "?"}}
      main: {from: condition, via: parataxis|conj|ccomp|advcl, side: right, is: clausal, lacks: cc|mark}
    unless:
      - main: {lemma: {in: [speech-words, question-words]}}
      - main: {not: verb-first, lacks: {via: advmod, form: {in: resumptive-adverbs}}}
    do:
      - attach: {node: main, as: root}
      - attach: {node: condition, to: main, as: advcl}
    examples:
      - tree: "Steigt/VERB/VerbForm=Fin [nsubj Öl] [parataxis [punct ,] sinken/VERB/VerbForm=Fin [nsubj Kurse]]"
        gives: ["Öl; Steigt [condition]", "Kurse; sinken [condition]"]
      - tree: "Steigt/VERB/VerbForm=Fin [nsubj Öl] [parataxis [punct ,] fragt/VERB/fragen/VerbForm=Fin [nsubj er/PRON]]"
        fires: no
      - tree: "Steigt/VERB/VerbForm=Fin [nsubj Öl] [parataxis [punct ,] [nsubj Kurse] sinken/VERB/VerbForm=Fin]"
        fires: no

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

  - id: condition-on-adverb
    doc: In "nur dann, wenn" the clause is the condition of the verb.
    match:
      clause: {via: advcl|acl, has: {via: mark, word: {in: [conditional-markers, temporal-markers]}}}
      adverb: {to: clause, via: advcl|acl, upos: ADV, lacks: cop}
      verb: {to: adverb, via: advmod}
    do:
      - attach: {node: clause, to: verb, as: advcl}
    examples:
      - tree: "[nsubj Ada/PROPN] kommt/VERB [advmod dann [advcl [mark wenn] [nsubj es/PRON] taut]]"
        gives: Ada; kommt [condition]

  - id: conditional-noun
    doc: As "im Falle eines Streiks" or "unter der Bedingung, dass". In the past such a phrase names a real case.
    stage: stance
    match:
      noun: {form: {in: conditional-nouns}, has: [{via: case, lemma: {in: restricting-prepositions}}, nmod|acl]}
      clause: {to: noun, via: obl, is: predicate}
    unless:
      - {clause: {is: past}, noun: {lacks: acl}}
    do:
      - scope: {node: clause, kind: condition, text: {subtree: noun}}
    examples:
      - tree: "[obl [case im/ADP/in] Falle [nmod [det eines] Streiks]] ruht/VERB [nsubj Arbeit]"
        gives: Arbeit; ruht; im Falle eines Streiks [condition]
      - tree: "[obl [case im/ADP/in] Fall [nmod Bergs/PROPN]] urteilte/VERB/Tense=Past|VerbForm=Fin [nsubj er/PRON]"
        fires: no

  - id: verb-first-sentence
    doc: A sentence that opens with its finite verb is a question, a command or a wish, even with no sign of it.
    stage: stance
    match:
      clause: {via: root, is: predicate, lacks: {via: punct, form: "?"}}
      finite: {from: clause, via: "aux?", VerbForm: {not: Part}, lacks: aux, is: clause-initial}
      subject: {from: clause, via: nsubj, after: finite}
    unless:
      - opener: {from: clause, via: {not: [punct, cc, vocative]}, before: finite}
      - word: {upos: [ADP, VERB, DET], before: finite}
    do:
      - scope: {node: clause, kind: embedded, text: {word: finite}}
    examples:
      - tree: "Lesen/VERB/VerbForm=Fin [nsubj Sie/PRON] [obj es/PRON]"
        gives: Sie; Lesen; es [embedded]
      - tree: "[advmod Dann] [punct ,] liest/VERB/VerbForm=Fin [nsubj sie/PRON]"
        fires: no
      - tree: "[vocative [det Der] Herr/NOUN] [punct ,] liest/VERB/VerbForm=Fin [nsubj sie/PRON]"
        fires: no

  - id: wish
    doc: The treebanks make "wollen" an auxiliary, but what is wanted is not stated.
    match:
      modal: {via: aux, word: {in: volition-auxiliaries}}
      clause: {to: modal, is: predicate}
    do:
      - set: {clause: {modality: possible}}
      - mark: {modal: marker}
    stage: polarity
    examples:
      - tree: "[nsubj Ada/PROPN] [aux will/AUX/wollen] gehen/VERB"
        marks: {gehen: modality=possible}
