version: 1
doc: The same tuples as in other languages, with the verbs in the order of a main clause and the preposition last.
tested-with: de/clauses
include: rules/families/verb-bracket/propositions

disable: adjective-and-complement

lexicons:
  concessive-markers: {doc: "Open a clause that stands by itself: although, whereas.", words: []}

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
