version: 1
doc: What parsers of Spanish often draw wrongly.
tested-with: es/facts
stage: repair

rules:
  - id: reflexive-as-particle
    doc: Some treebanks label "se" as a particle, others as an expletive.
    before: particle-verb
    match:
      verb: {}
      pronoun: {from: verb, via: compound, form: {in: clitics}}
    do:
      - relabel: {from: verb, to: pronoun, as: "expl:pv"}
    examples:
      - tree: "[nsubj Ada/PROPN] [compound:prt se/PRON] queja/VERB"
        edges: queja -expl:pv-> se

  - id: doubled-object
    doc: A noun before the verb that "lo" or "la" repeats is the object, and the subject follows.
    before: second-subject
    match:
      clitic: {via: obj, form: [lo, la, los, las], side: left}
      verb: {to: clitic, lacks: cop}
      object: {from: verb, via: nsubj|iobj, side: left, upos: [NOUN, PROPN], lacks: case}
      subject: {from: verb, via: nsubj, side: right}
    do:
      - relabel: {from: verb, to: object, as: obj}
    examples:
      - tree: "[nsubj pan] [obj lo/PRON] vende/VERB [nsubj Ada/PROPN]"
        gives: Ada; lo vende; pan

  - id: que-as-object
    doc: In "el libro que compró" the verb needs an object, so it is the subject that is dropped.
    stage: repair
    match:
      verb:
        via: "acl:relcl"
        lemma: {in: transitive-verbs}
        lacks: [obj|ccomp|xcomp|expl, {via: obl, has: {via: case, word: a}}, {via: aux, lemma: [ser, estar]}]
        not: passive
      que: {from: verb, via: mark|nsubj, form: que, not: {previous: {upos: ADP}}}
    unless:
      # A parser that took it for the subject is overruled only by the surest verbs.
      - {que: {via: nsubj}, verb: {lemma: {not: {in: strictly-transitive-verbs}}}}
    do:
      - relabel: {from: verb, to: que, as: obj}
      - set: {que: {upos: PRON, PronType: Rel}}
    examples:
      - tree: "[det el] libro/NOUN [acl:relcl [mark que] compró/VERB/comprar/VerbForm=Fin]"
        gives: "; compró; el libro"
      - tree: "[det el] rey/NOUN [acl:relcl [nsubj que/PRON] atacó/VERB/atacar/VerbForm=Fin]"
        edges: atacó -nsubj-> que
        fires: no

  - id: clause-of-impersonal-verb
    doc: The clause after "se dice" or "se cree" is a complement, although treebanks often label it as the subject.
    match:
      clause: {via: csubj, side: right, has: {via: mark, form: que}}
      verb: {to: clause, upos: VERB, has: {via: expl, form: se}, lacks: ccomp}
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[expl:pass se/PRON] dice/VERB/decir [csubj [mark que] [nsubj Ada/PROPN] canta]"
        gives: "; se dice; que Ada canta"

  - id: a-punto-de
    doc: '"A punto de" introduces the infinitive, although parsers take it for an adverb.'
    before: auxiliary-with-preposition
    match:
      noun: {via: fixed, form: punto, next: {via: mark}}
      preposition: {to: noun, form: a}
      verb: {to: preposition, via: advmod, is: {has: {via: mark, just-after: noun}}}
    do:
      - relabel: {from: verb, to: preposition, as: mark}
    examples:
      - tree: >-
          [nsubj Ica/PROPN] [aux estuvo] [advmod a/ADP [fixed punto/NOUN]] [mark de] perder/VERB/VerbForm=Inf [obj
          todo/PRON]
        gives: Ica; estuvo a punto de perder; todo

  - id: a-no-ser-que
    doc: '"A no ser que" is a conjunction, although parsers take it for a clause.'
    before: end-of-conjunction
    match:
      be: {form: ser, via: advcl|cop, previous: {form: "no"}}
      negator: {just-before: be, lacks: any}
      preposition: {just-before: negator, form: a, lacks: any}
      que: {just-after: be, form: que}
      clause: {to: que, via: mark, after: que}
      verb: {to: be, via: "advcl cop?", not: {from: clause, via: any*}}
    do:
      - attach: {node: clause, to: verb, as: advcl}
      - attach: {node: be, to: clause, as: mark}
      - attach: {node: negator, to: be, as: fixed}
      - attach: {node: preposition, to: be, as: fixed}
    examples:
      - tree: "[nsubj Ada/PROPN] irá/VERB [advcl [mark a] [advmod no] ser [ccomp [mark que] llueva/VERB]]"
        gives: Ada; irá [condition]
      - tree: "[nsubj Ada/PROPN] irá/VERB [advcl [mark a] [advmod no] [cop ser] [mark que] llueva/NOUN]"
        gives: Ada; irá [condition]
