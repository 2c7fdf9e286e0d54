version: 1
doc: Trees that treebanks draw in several ways, or parsers often draw wrongly, are brought into one shape.
tested-with: en/analysis
stage: repair

rules:
  - id: particle-verb
    doc: A verb's particle is part of its lemma.
    match:
      verb: {upos: VERB}
      particle: {from: verb, via: "compound:prt", upos: {not: PRON}}
    do:
      - set: {verb: {lemma: "{verb.lemma} {particle.lemma}"}}
    examples:
      - tree: "[nsubj they/PRON] gave/VERB/give [compound:prt up/ADP]"
        marks: {gave: lemma=give up}

  - id: modifier-of-verb
    doc: A verb has obliques, not noun modifiers.
    match:
      verb: {upos: VERB, lacks: det}
      phrase: {from: verb, via: {exactly: nmod}}
    do:
      - relabel: {from: verb, to: phrase, as: obl}
    examples:
      - tree: "[nsubj cats] sleep/VERB [nmod [case on] mats]"
        edges: sleep -obl-> mats

  - id: preposition-of-verb
    doc: Before a verb, a preposition marks the clause, and the clause is no noun modifier or oblique.
    match:
      verb: {upos: VERB, lacks: det}
      preposition: {from: verb, via: case}
    optional:
      - noun: {to: verb, via: nmod}
      - governor: {to: verb, via: obl}
    do:
      - relabel: {from: verb, to: preposition, as: mark}
      - relabel: {from: noun, to: verb, as: acl}
      - relabel: {from: governor, to: verb, as: advcl}
    examples:
      - tree: "[nsubj we/PRON] left/VERB [obl [case after] eating/VERB]"
        edges: [eating -mark-> after, left -advcl-> eating]

  - id: adjunct-as-complement
    doc: A clause after "without" or "because", or a participle after a comma, is no complement.
    match:
      governor: {}
      clause:
        from: governor
        via: xcomp|ccomp
        any:
          - has: {via: mark, word: {in: adjunct-markers}}
          - {VerbForm: [Part, Ger], is: [non-finite, set-off], lacks: nsubj}
          - {via: xcomp, side: left, has: [mark, {via: punct, side: right, form: ","}]}
    do:
      - relabel: {from: governor, to: clause, as: advcl}
    examples:
      - tree: "[nsubj we/PRON] left/VERB [xcomp [mark without] paying]"
        edges: left -advcl-> paying

  - id: dependents-of-auxiliary
    doc: What hangs on an auxiliary belongs to its verb.
    match:
      verb: {}
      auxiliary: {from: verb, via: aux|cop, has: advmod|nsubj|obl|aux|expl}
    do:
      - move-dependents: {from: auxiliary, to: verb, via: advmod|nsubj|obl|aux|expl}
    examples:
      - tree: "[nsubj cats] [aux do [advmod not/PART]] bark/VERB"
        edges: bark -advmod-> not

  - id: anticipated-subject
    doc: In "it is clear that …" the pronoun is the subject and the clause a complement.
    match:
      verb: {lacks: nsubj}
      clause: {from: verb, via: csubj, side: right}
      pronoun: {from: verb, via: {exactly: [expl, "expl:subj"]}, is: dummy-subject}
    do:
      - relabel: {from: verb, to: pronoun, as: nsubj}
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[expl it] seems/VERB [csubj [mark that] [nsubj cats] purr]"
        edges: [seems -nsubj-> it, seems -ccomp-> purr]

  - id: dummy-subject
    doc: An expletive is the subject of a verb that has no other.
    match:
      verb: {lacks: nsubj|csubj}
      pronoun: {from: verb, via: {exactly: [expl, "expl:subj"]}, is: dummy-subject}
    do:
      - relabel: {from: verb, to: pronoun, as: nsubj}
    examples:
      - tree: "[expl it] rains/VERB"
        edges: rains -nsubj-> it

  - id: predicated-clause
    doc: In "the plan is to wait" the copula has a subject of its own, and the clause is its complement.
    match:
      clause: {upos: VERB}
      copula: {from: clause, via: cop}
      subject: {from: clause, via: nsubj|csubj, before: copula}
    any:
      - subject: {via: "nsubj:outer|csubj:outer"}
      - marker: {from: clause, via: mark, after: copula}
    all:
      outer: {from: clause, via: aux|advmod|mark|obl|advcl|cc|punct, before: copula}
    do:
      - move-heads: {from: clause, to: copula}
      - attach: {node: clause, to: copula, as: ccomp}
      - attach: {node: subject, to: copula, as: nsubj}
      - attach: {node: outer, to: copula, as: "{outer.label}"}
      - unlink: {from: clause, to: copula}
    examples:
      - tree: "[nsubj:outer [det the] plan] [cop is] [mark to/PART] wait/VERB"
        edges: [is -nsubj-> plan, is -ccomp-> wait, ROOT -root-> is]

patterns:
  dummy-subject:
    Reflex: absent
    form: {in: dummy-subjects}

lexicons:
  dummy-subjects: []  # it, there
  adjunct-markers: []  # introduce no complement: without, because
