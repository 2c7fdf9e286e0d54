version: 1
doc: >
  "Plans to build" is one relation. Its last verb gives the extractions, with the first verb's subject and status:
  the sentence states the planning, not the building.
tested-with: en/facts
stage: chains

labels:
  - governor  # from an infinitive to the verb that governs it
  - top  # from an infinitive to the first verb of its chain

marks:
  governing: A verb that is part of the relation of its infinitive.

patterns:
  subjectless-adjunct:
    doc: A clause such as "to win" or "by cheating" has no subject of its own and is part of its main clause.
    via: advcl
    lacks: {via: nsubj|csubj, shared: no}
    any: [infinitive, {has: mark, is: non-finite}]
  unresolved-pronoun:
    doc: A pronoun that asks, or a relative one whose noun was not found or says nothing, as in "those who".
    upos: [PRON, DET]
    any:
      - {PronType: [Rel, Int], lacks: ref|det|acl|nmod}
      - {PronType: Rel, lacks: ref|acl|nmod}
      - has: {via: ref, upos: [PRON, DET], any: [{PronType: [Rel, Int, Dem, Art]}, {form: {in: clitics}}], lacks: nmod}
  bare-verb:
    doc: A verb with no object, oblique or complement clause.
    lacks: {via: obj|attr|obl|iobj|ccomp|xcomp, not: clitic}
  final-infinitive:
    doc: The last verb of a chain, in the languages where it is the object if it has none of its own.
    public: yes
    is: never
  elliptical:
    doc: A verb that lacks what it needs to say anything, as in "as they did", or only opens a cleft.
    any:
      - {upos: AUX, via: advcl|conj|parataxis|ccomp|acl, lacks: attr|obj|ccomp|xcomp|expl|compound}
      - {is: cleft, not: negated}
      - any: [{upos: AUX}, {lemma: {in: light-verbs}}]
        lacks: attr|obj|obl|ccomp|xcomp|expl|compound|advcl|governor
        not: passive
      - lemma: {in: strictly-transitive-verbs}
        lacks: obj|attr|ccomp|xcomp|compound|expl
        not: [passive, {VerbForm: Part, Tense: Past, lacks: aux}, {has: governor}]
  clause:
    doc: A verb that gives extractions, its subject, and the first verb of its chain.
    public: yes
    match:
      verb:
        is: predicate
        not: [governing, subjectless-adjunct, elliptical]
        lacks: {via: obj|attr, is: unresolved-pronoun}
      subject:
        from: verb
        via: nsubj|csubj
        not: [excluded, unresolved-pronoun]
        lacks:
          via: nmod|obl|det
          any: [{has: ref}, {via: nmod|obl, upos: PRON, is: relative-pronoun}]
          not: possessive-relative
      optional:
        top: {from: verb, via: top}

spans:
  last-verb:
    doc: The last verb of a chain, as the object of the others.
    take: [aux|expl|compound|obj|iobj|obl, {via: advmod, is: relation-adverb}]
    then: subtree

rules:
  - id: verb-chain
    match:
      governor: {is: predicate, has: nsubj|csubj}
      first: {from: governor, via: xcomp, is: predicate, lacks: {via: nsubj, shared: no}}
      verb: {from: first, via: "conj?", is: predicate, lacks: {via: nsubj, shared: no}}
    unless:
      - verb: {via: conj, not: [dependent-conjunct, non-finite]}
      - or: {from: first, via: conj cc, word: {in: disjunctions}}
      # Who "knows how to swim" does not "know to swim".
      - how: {from: first, via: advmod|mark, side: left, form: {in: [relative-adverbs, question-markers]}}
    optional:
      - marker: {from: first, via: mark}
        verb: {lacks: mark}
    all:
      understood: {from: verb, via: nsubj|csubj}
    do:
      - mark: {governor: governing}
      - link: {from: verb, to: governor, as: governor}
      - link: {from: verb, to: marker, as: mark}
      - unlink: {from: verb, to: understood, via: nsubj|csubj}
      - copy-dependents: {from: governor, to: verb, via: nsubj|csubj|obl|advcl}
      - set: {verb: {lemma: "{governor.lemma} {verb.lemma}"}}
    examples:
      - tree: "[nsubj we/PRON] plan/VERB [xcomp [mark to/PART] build [obj ships]]"
        gives: we; plan to build; ships
        never: we; build; ships

  - id: top-of-chain
    match:
      verb: {has: governor}
      top: {from: verb, via: governor+, lacks: governor}
    do:
      - link: {from: verb, to: top, as: top}
    examples:
      - tree: "[nsubj we/PRON] want/VERB [xcomp [mark to/PART] start [xcomp building [obj ships]]]"
        edges: building -top-> want
