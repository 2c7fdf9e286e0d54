version: 1
doc: >
  For languages whose verbs enclose the clause, as German's do. A noun cannot follow such verbs in the relation, so
  the relation holds the verbs alone, the finite one first, and the object holds what stood between them.
tested-with: de/facts

disable: [modifier-of-complement, modifier-of-oblique, modifier-of-modifier, clause-on-complement, adverbial-clause,
  oblique-as-complement, adverb-as-complement]

patterns:
  detail: {form: []}
  relation-adverb: {is: marker}
  finite-auxiliary:
    doc: It comes before its verb, or last of all.
    any: [{under: {side: right}}, {not: {next: {upos: AUX}}}]

spans:
  finite-verb:
    words: none
    take: [{via: aux, is: finite-auxiliary, as: word}, governor]
  adverbs:
    words: none
    take: [{via: advmod, not: [marker, is-connective], as: subtree}, governor]

rules:
  - id: adjective-in-bracket
    doc: An adjective with a prepositional phrase closes the bracket as a participle does.
    before: object-as-complement
    match:
      verb: {has: {via: obl, has: case}, lacks: obj}
      adjective: {from: verb, via: attr, upos: ADJ, lacks: conj|case}
    do:
      - relabel: {from: verb, to: adjective, as: compound}
      - set: {verb: {lemma: "{adjective.lemma} {verb.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop ist] [obl [case auf] Bo/PROPN] stolz/ADJ"
        gives: Ada; ist stolz; auf Bo

  - id: complement
    use: clause
    match:
      verb: {not: downward}
      complement: {from: verb, via: complement}
    all:
      objects: {from: verb, via: obj|iobj, is: spoken, not: [separate, {from: verb, via: complement}]}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{finite-verb: verb}, {verb-words: verb}]
      object: {marked-argument: [complement, objects], adverbs: verb}
    examples:
      - tree: "[mark weil] [nsubj Ada/PROPN] [obj Brot] gekauft/VERB [aux hat]"
        gives: Ada; hat gekauft; Brot

  - id: oblique
    use: clause
    match:
      verb: {not: downward, lacks: ccomp}
      oblique: {from: verb, via: obl|iobj, is: spoken}
    unless:
      - {oblique: {via: iobj}, verb: {has: complement}}
    optional:
      complement: {from: verb, via: complement}
    all:
      objects: {from: verb, via: obj|iobj, is: spoken, not: [separate, {from: verb, via: complement}]}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{finite-verb: verb}, {verb-words: verb}]
      lemma: ["{verb.lemma}", {preposition: oblique}]
      object: {marked-argument: [oblique, complement, objects], adverbs: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux hat] [obl [case in] Rom/PROPN] [obj Brot] gekauft/VERB"
        gives: Ada; hat gekauft; in Rom Brot
