version: 1
doc: The same tuples as in other languages, with the verbs in the order of a main clause and the preposition last.
extends: rules/clauses
include: [rules/families/verb-bracket/propositions, de/propositions]

disable: adjective-and-complement

patterns:
  relation-adverb: {any: [marker, scopal-adverb]}
  needs-oblique: {is: predicate}
  argument-clause:
    doc: German sets off every clause, so its marker must say whether it is an argument of the main clause.
    any:
      - via: ccomp|xcomp
      - conditional
      - {has: mark, any: [non-finite, {has: {via: mark, word: {not: {in: concessive-markers}}}}]}
  adjunct:
    any:
      - {via: obl, is: further-argument, not: prepositional-relative}
      - {via: advmod, not: [relation-adverb, linking-adverb]}

lexicons:
  concessive-markers: [obwohl, obgleich, obschon, wenngleich, während, wohingegen, wobei, sodass, weshalb, zumal]

rules:
  - id: verb-and-complement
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
      subject: {argument: subject}
      relation: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb}, {preposition: complement}]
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
      subject: {argument: subject}
      relation: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb}]
      object: {subtree: contents, without: verb}
      indirect: {marked-whole: objects}
      oblique: {marked-whole: obliques}
      more:
        - oblique: [{preposition: relative}, {whole-phrase: relative}]
        - clause: {subtree: clauses}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux hat] [advmod gestern] gesagt/VERB/sagen [ccomp [nsubj es/PRON] fliege]"
        gives: ["Ada; hat gesagt; es fliege; gestern", "es; fliege [attribution]"]
