version: 1
doc: >
  For languages whose verbs enclose the clause, as German's do. The relation gathers the verbs from both ends and
  spells them as a main clause would: the finite one, its reflexive pronoun, then the rest.
tested-with: de/facts
stage: complements

disable: [detached-adverb, oblique-as-complement, adverb-as-complement]

lexicons:
  prepositional-verbs: []  # a verb or an adjective with the preposition that it selects: depend on
  locating-verbs: []  # need a place or a goal: stay, lie, go
  polarity-items: []  # adverbs that make one phrase with a negation: yet, at all

marks:
  government: The sense of an oblique's verb, and the oblique's preposition.

patterns:
  relation-adverb:
    replaces: yes
    doc: A negation or a word of modality, the "yet" beside a negation, and the "in vain" of "tried to".
    any: [marker, polarity-item, {is: scopal-adverb, under: {is: governing}}]
  polarity-item:
    word: {in: polarity-items}
    any: [{next: {is: [marker, negator]}}, {previous: {is: [marker, negator]}}]
  governed:
    doc: An oblique that its verb cannot do without.
    marks: {government: {in: prepositional-verbs}}
    not: time
  needs-oblique:
    doc: A verb that says nothing without an oblique.
    lemma: {in: locating-verbs}
    lacks: compound
  prepositional-relative: {has: [ref, case]}
  finite-auxiliary:
    doc: It comes before its verb, or last of all.
    VerbForm: {not: [Inf, Part]}
    any: [{under: {side: right}}, {not: {next: {upos: AUX}}}]

spans:
  finite-verb:
    replace: [governor, {via: aux, is: finite-auxiliary, as: word}]
    words: own
  reflexive:
    words: none
    replace: governor
    take: {via: obj|iobj|expl, is: clitic}
  adverbs:
    doc: The adverbs of a verb and of those that govern it, unless they belong to the relation or only connect.
    words: none
    take: [{via: advmod, not: [relation-adverb, linking-adverb], as: subtree}, governor]

slots:
  verb-complex:
    doc: The verbs of a clause in the order of a main clause.
    parts: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb}]

rules:
  - id: government
    stage: descriptions
    match:
      oblique: {via: obl}
      verb: {to: oblique, via: obl}
      preposition: {from: oblique, via: case, side: left}
    do:
      - set: {oblique: {government: "{verb.sense} {preposition.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] wartet/VERB/warten [obl [case auf] Bo/PROPN]"
        marks: {Bo: government=warten auf}

  - id: adjective-in-bracket
    doc: A predicated participle, or an adjective that selects a preposition, closes the bracket as a verb does.
    before: object-as-complement
    match:
      adjective: {via: attr, upos: ADJ, lacks: conj|case}
      verb: {to: adjective, via: attr, upos: AUX, lacks: obj}
    any:
      - oblique: {from: verb, via: obl, is: governed}
      - {adjective: {VerbForm: Part}, oblique: {from: verb, via: obl}}
      - oblique: {from: verb, via: obl, has: case, after: subject, before: adjective, not: time}
        subject: {from: verb, via: nsubj}
    do:
      - relabel: {from: verb, to: adjective, as: compound}
      - set: {verb: {lemma: "{adjective.lemma} {verb.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop ist] [obl [case auf] Bo/PROPN] stolz/ADJ"
        gives: Ada; ist stolz; auf Bo

  - id: governed-complement
    doc: A verb without an object leans on the oblique that it selects.
    match:
      oblique: {via: obl, is: [governed, overt-argument], not: distributive}
      verb: {to: oblique, via: obl, is: predicate, lacks: complement|ccomp|xcomp}
    all:
      conjuncts: {from: oblique, via: conj+, is: [distributive, overt-argument]}
    do:
      - link: {from: verb, to: oblique, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] wartet/VERB/warten [obl [case in] Rom/PROPN] [obl [case auf] Bo/PROPN]"
        gives: ["Ada; wartet; auf Bo", "Ada; wartet; in Rom auf Bo"]
        never: Ada; wartet; in Rom

  - id: indirect-complement
    doc: Or else on its indirect object.
    match:
      object: {via: iobj, is: overt-argument}
      verb: {to: object, via: iobj, is: predicate, lacks: {via: complement|ccomp|xcomp, not: {via: iobj}}}
    do:
      - link: {from: verb, to: object, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] hilft/VERB [iobj Bo/PROPN]"
        edges: hilft -complement-> Bo

  - id: last-oblique-as-complement
    doc: Or else on the last phrase of its bracket that is no time.
    match:
      verb: {is: [predicate, needs-oblique], lacks: complement|ccomp|xcomp}
      oblique: {from: verb, via: obl, has: case, is: overt-argument, not: [distributive, time]}
    unless:
      - later: {from: verb, via: obl, has: case, after: oblique, is: overt-argument, not: [distributive, time, set-off]}
    all:
      conjuncts: {from: oblique, via: conj+, is: [distributive, overt-argument]}
    do:
      - link: {from: verb, to: oblique, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] bleibt/VERB/bleiben [obl [case mit] Bo/PROPN] [obl [case in] Rom/PROPN]"
        edges: bleibt -complement-> Rom
