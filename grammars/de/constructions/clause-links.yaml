version: 1
doc: Words that announce or introduce a clause.
tested-with: de/facts
stage: repair

rules:
  - id: clause-of-correlate
    doc: In "sorgt dafür, dass …" the clause is the verb's complement.
    match:
      adverb: {via: advmod|obl|obj, form: {in: pronominal-adverbs}}
      clause: {from: adverb, via: ccomp|xcomp|acl|advcl|appos, is: clausal}
      verb: {to: adverb}
    do:
      - attach: {node: clause, to: verb, as: ccomp}
    examples:
      - tree: "[advmod Darauf [ccomp [mark dass] [nsubj es/PRON] regnet]] hofft/VERB/hoffen [nsubj Ada/PROPN]"
        gives: es; regnet [belief]

  - id: correlate
    match:
      adverb: {via: advmod|obl|obj, form: {in: pronominal-adverbs}}
      verb: {to: adverb}
      clause: {from: verb, via: ccomp|xcomp, after: adverb, is: clausal}
    unless:
      - adverb: {form: [dabei, damit, dagegen, dazu, darum, danach], before: verb, not: {previous: {upos: {not: PUNCT}}}}
    do:
      - relabel: {from: verb, to: adverb, as: expl}
    examples:
      - tree: "[nsubj Ada/PROPN] sorgt/VERB [advmod dafür] [ccomp [mark dass] [nsubj es/PRON] läuft]"
        gives: Ada; sorgt dafür; dass es läuft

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

  - id: so-dass
    match:
      clause: {via: advcl|ccomp}
      dass: {from: clause, via: mark, form: [dass, daß], previous: {form: so, previous: {form: ","}}}
      verb: {to: clause}
    do:
      - set: {dass: {lemma: sodass}}
      - relabel: {from: verb, to: clause, as: advcl}
    examples:
      - tree: "[nsubj es/PRON] fror/VERB [advcl [punct ,] [advmod so] [mark dass] [nsubj Rohre] platzten]"
        gives: Rohre; platzten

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

  - id: gapped-auxiliary
    doc: A second clause that ends in a bare infinitive or participle stands under the first one's finite verb.
    stage: arguments
    match:
      other: {via: conj, VerbForm: [Inf, Part], has: nsubj, lacks: [mark, {via: aux, VerbForm: Fin}]}
      first: {to: other, via: conj}
      finite: {from: first, via: aux, VerbForm: Fin}
    do:
      - link: {from: other, to: finite, as: aux}
    examples:
      - tree: >
          [nsubj Ada/PROPN] [aux soll/VerbForm=Fin] singen/VERB [conj [cc und] [nsubj Bo/PROPN] tanzen/VERB/VerbForm=Inf]
        gives: Bo; soll tanzen

  - id: negated-adverb
    doc: The "nicht" of "nicht immer" or "nicht oft" negates the clause.
    match:
      negator: {via: advmod, form: nicht}
      adverb: {to: negator, upos: [ADV, ADJ], lacks: conj, word: {not: {in: restrictors}}, form: {not: [zuletzt, selten]}}
      verb: {to: adverb, via: advmod, is: clausal}
    do:
      - attach: {node: negator, to: verb, as: advmod}
    examples:
      - tree: "[nsubj Ada/PROPN] singt/VERB [advmod [advmod nicht/PART] immer]"
        marks: {singt: negated}
