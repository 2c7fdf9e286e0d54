version: 1
doc: >
  The facts of a language whose verbs enclose the clause. A noun cannot follow such verbs in the relation, so the
  relation holds the verbs alone, and the object holds what stood between them.
tested-with: de/facts
include: rules/families/verb-bracket/propositions

# The rules here have ids of their own, so that their confidences are fitted apart from those that they replace.
disable: [complement, oblique, whole-clause, intransitive, complement-clause, modifier-of-complement,
  modifier-of-oblique, modifier-of-modifier, clause-on-complement, adverbial-clause, continuing-clause,
  oblique-of-report, second-complement]

patterns:
  omissible-modifier: {is: separable-modifier, not: restrictive}
  obligatory-phrase:
    doc: A phrase beside the complement that every fact of its verb needs.
    is: overt-argument
    any: [{via: obj|iobj}, governed]
    not: [distributive, added, {via: complement}]
  divisible-clause:
    not: downward
    lacks: [ccomp|xcomp, {via: obl, is: prepositional-relative}]
  under-negation:
    doc: A phrase, or a clause that a negation may reach, as in "did not leave because it rained".
    any:
      - {via: obj|attr|obl|iobj, not: [clitic, distributive]}
      - under: {via: advcl, side: left}
        has:
          via: mark
          word: {in: [causal-markers, temporal-markers, purpose-markers, negative-markers, neutral-markers]}

rules:
  - id: bracket-complement
    use: clause
    match:
      verb: {is: divisible-clause}
      complement: {from: verb, via: complement}
    all:
      objects: {from: verb, via: obj|iobj|obl, is: obligatory-phrase}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb}]
      lemma: ["{verb.lemma}", {preposition: complement}]
      object: {phrase-in-relation: [complement, objects], adverbs: verb}
    examples:
      - tree: "[mark weil] [nsubj Ada/PROPN] [obj Brot] gekauft/VERB [aux hat]"
        gives: Ada; hat gekauft; Brot

  - id: bracket-modifier-of-complement
    doc: What the complement's fact leaves out gives a second fact.
    use: clause
    match:
      verb: {is: divisible-clause}
      complement: {from: verb, via: complement, has: {via: nmod, is: omissible-modifier}}
    all:
      objects: {from: verb, via: obj|iobj|obl, is: obligatory-phrase}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb}]
      lemma: ["{verb.lemma}", {preposition: complement}]
      object: {marked-argument: [complement, objects], adverbs: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] kauft/VERB [obj [det ein] Haus [nmod [case am] See]]"
        gives: [Ada; kauft; ein Haus, Ada; kauft; ein Haus am See]

  - id: bracket-oblique
    use: clause
    match:
      verb: {is: divisible-clause}
      oblique: {from: verb, via: obl, is: overt-argument, not: [obligatory-phrase, {via: complement}]}
    optional:
      complement: {from: verb, via: complement}
    all:
      objects: {from: verb, via: obj|iobj|obl, is: obligatory-phrase}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb}]
      lemma: ["{verb.lemma}", {preposition: oblique}]
      object: {marked-argument: oblique, phrase-in-relation: [complement, objects], adverbs: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux hat] [obl [case in] Rom/PROPN] [obj Brot] gekauft/VERB"
        gives: Ada; hat gekauft; in Rom Brot

  - id: bracket-intransitive
    doc: A verb with no phrase has its adverbs for an object, if any.
    use: clause
    match:
      verb: {lacks: {via: obj|attr|obl|iobj|ccomp|xcomp|acl|nmod, not: clitic}}
    unless:
      - verb: {via: acl|advcl, is: non-finite}
      - verb: {via: acl, is: needs-oblique, lacks: {via: advmod, not: linking-adverb}}
      - verb: {is: downward, has: {via: advcl, is: under-negation}}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb}]
      object: {adverbs: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] starb/VERB [advmod plötzlich]"
        gives: Ada; starb; plötzlich

  - id: relative-oblique
    doc: The noun of "the town in which" stands after the pronoun's preposition.
    use: clause
    match:
      pronoun: {from: verb, via: obl, is: prepositional-relative}
    all:
      phrases: {from: verb, via: obj|attr|obl|iobj, not: [clitic, distributive]}
      clauses: {from: verb, via: ccomp|xcomp}
    emit:
      status: top
      subject: {argument: subject}
      relation: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb}]
      lemma: ["{verb.lemma}", {preposition: pronoun}]
      object: [{preposition: pronoun}, {argument: pronoun}, {marked-whole: phrases, adverbs: verb, subtree: clauses}]
    examples:
      - tree: "Rom/PROPN [acl [obl [case in] dem/PRON] [nsubj Ada/PROPN] [obj Brot] kauft/VERB/VerbForm=Fin]"
        gives: Ada; kauft; in Rom Brot

  - id: bracket-whole-clause
    doc: Under a negation nothing may be left out, so the clause gives one fact.
    use: clause
    match:
      verb: {is: downward, lacks: [ccomp|xcomp, {via: obl, is: prepositional-relative}]}
      last: {from: verb, via: obj|attr|obl|iobj|advcl, is: under-negation}
    unless:
      - later: {from: verb, via: obj|attr|obl|iobj|advcl, is: under-negation, after: last}
    all:
      others: {from: verb, via: obj|attr|obl|iobj|advcl, is: under-negation}
    emit:
      status: top
      subject: {whole-phrase: subject}
      relation: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb}]
      object: {marked-whole: [last, others], adverbs: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] flog/VERB [obl [case im] Mai] [advmod nie] [obl [case nach] Rom/PROPN]"
        gives: Ada; flog nie; im Mai nach Rom

  - id: bracket-complement-clause
    doc: The clause is the object, so the other objects stay between the verbs.
    use: clause
    match:
      verb: {lacks: {via: obl, is: prepositional-relative}}
      clause: {from: verb, via: ccomp|xcomp}
    all:
      objects:
        from: verb
        via: obj|attr|iobj|obl
        not: distributive
        any: [obligatory-phrase, {via: complement}, {under: {same: verb, is: downward}}]
    emit:
      status: top
      subject: {argument: subject}
      relation: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb, adverbs: verb, marked-argument: objects}]
      object: {complement-clause: clause, without: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] teilt/VERB [iobj uns/PRON] [compound:prt mit] [ccomp [nsubj es/PRON] fliegt]"
        gives: Ada; teilt uns mit; es fliegt
