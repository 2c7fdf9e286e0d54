version: 1
doc: The same tuples as in other languages, with the verbs in the order of a main clause and the preposition last.
tested-with: de/clauses
include: rules/families/verb-bracket/propositions

disable: adjective-and-complement

patterns:
  relation-adverb: {replaces: yes, any: [marker, scopal-adverb]}
  needs-oblique: {replaces: yes, is: predicate}
  argument-clause:
    replaces: yes
    doc: A comma may stand before any clause, so its marker must say whether it is an argument of the main clause.
    any:
      - via: ccomp|xcomp
      - conditional
      - {has: mark, any: [non-finite, {has: {via: mark, word: {not: {in: concessive-markers}}}}]}
  adjunct:
    doc: An oblique or an adverb that gets a slot of its own.
    any:
      - {via: obl, is: further-argument, not: prepositional-relative}
      - {via: advmod, not: [relation-adverb, linking-adverb]}

rules:
  - id: verb-and-complement
    replaces: yes
    doc: The clause's adverbs and the noun of a relative pronoun get slots too.
    use: clause
    match:
      complement: {from: verb, via: complement}
    optional:
      relative: {from: verb, via: obl, is: prepositional-relative}
    all:
      objects: {from: verb, via: obj|iobj, is: further-argument}
      obliques: {from: verb, via: obl|advmod, is: adjunct}
      clauses: {from: verb, via: ccomp|xcomp|advcl, is: argument-clause}
    emit:
      status: top
      subject: [{argument: subject}, {owner: subject}]
      relation: [{use: verb-complex}, {preposition: complement}]
      lemma: ["{verb.lemma}", {preposition: complement}]
      object: {argument: complement}
      indirect: {marked-whole: objects}
      oblique: {marked-whole: obliques}
      more:
        - oblique: [{preposition: relative}, {whole-phrase: relative}]
        - clause: {subtree: clauses, without: verb}
    examples:
      - tree: "[mark weil] [nsubj Ada/PROPN] [obj sich/PRON] [obl [case um] Bo/PROPN] gekümmert/VERB [aux hat]"
        gives: Ada; hat sich gekümmert um; Bo

  - id: verb-without-complement
    replaces: yes
    doc: The clause's adverbs and the noun of a relative pronoun get slots too.
    use: clause
    match:
      verb: {lacks: complement}
    unless:
      - verb: {via: acl|advcl, is: non-finite, lacks: obl|iobj|ccomp|xcomp|advcl}
    optional:
      relative: {from: verb, via: obl, is: prepositional-relative}
    all:
      contents: {from: verb, via: ccomp|xcomp}
      objects: {from: verb, via: iobj, is: further-argument}
      obliques: {from: verb, via: obl|advmod, is: adjunct}
      clauses: {from: verb, via: advcl, is: argument-clause}
    emit:
      status: top
      subject: [{argument: subject}, {owner: subject}]
      relation: {use: verb-complex}
      object: {subtree: contents, without: verb}
      indirect: {marked-whole: objects}
      oblique: {marked-whole: obliques}
      more:
        - oblique: [{preposition: relative}, {whole-phrase: relative}]
        - clause: {subtree: clauses}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux hat] [advmod gestern] gesagt/VERB/sagen [ccomp [nsubj es/PRON] fliege]"
        gives: ["Ada; hat gesagt; es fliege; gestern", "es; fliege [attribution]"]
      - tree: "[nsubj Ada/PROPN [acl lachend/VerbForm=Part]] kauft/VERB [obj Brot]"
        fires: no

examples:
  - tree: "[nsubj Ada/PROPN] kauft/VERB [advmod nicht/PART] [obj Brot]"
    gives: Ada; kauft nicht; Brot
  - tree: "[nsubj Ada/PROPN] kauft/VERB [advmod fast] [obj Brot]"
    gives: Ada; kauft fast; Brot
  - tree: "[nsubj Ada/PROPN] bittet/VERB [obj Bo/PROPN] [ccomp [nsubj er/PRON] komme]"
    gives: Ada; bittet; Bo; er komme
  - tree: "[nsubj Ada/PROPN] kauft/VERB [obj Brot] [advcl regnet/VerbForm=Fin [nsubj es/PRON]]"
    gives: Ada; kauft; Brot; regnet es [condition]
  - tree: "[nsubj Ada/PROPN] kauft/VERB [obj Brot] [advcl [mark weil] [nsubj es/PRON] regnet]"
    gives: Ada; kauft; Brot; weil es regnet
  - tree: "[nsubj Ada/PROPN] kauft/VERB [obj Brot] [advcl [mark obwohl] gesättigt/VerbForm=Part]"
    gives: Ada; kauft; Brot; obwohl gesättigt
  - tree: "[nsubj Ada/PROPN] kauft/VERB [obl [case in] Rom/PROPN] [obj Brot]"
    gives: Ada; kauft; Brot; in Rom
