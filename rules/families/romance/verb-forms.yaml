version: 1
doc: Infinitives and participles, and the phrases around them.
tested-with: es/facts
stage: repair

lexicons:
  dative-prepositions: []  # a, à
  restructuring-verbs: []  # have no object of their own before an infinitive: tener (que), vouloir

rules:
  - id: infinitive-as-open-complement
    match:
      clause:
        via: ccomp
        upos: VERB
        is: infinitive
        lacks: [nsubj, {via: obj|obl|advmod, PronType: Int}, {via: mark, upos: SCONJ}]
      governor: {to: clause, via: ccomp, before: clause, upos: VERB, lacks: xcomp}
    do:
      - relabel: {from: governor, to: clause, as: xcomp}
    examples:
      - tree: "[nsubj Ada/PROPN] quiere/VERB [ccomp vender/VERB/VerbForm=Inf [obj pan]]"
        gives: Ada; quiere vender; pan

  - id: object-of-infinitive
    doc: In "el pan que quiere vender" it is the last verb that has the object.
    match:
      governor: {lemma: {in: restructuring-verbs}, has: xcomp}
      verb: {from: governor, via: xcomp, upos: VERB, VerbForm: Inf, lacks: obj|ccomp}
      object: {from: governor, via: obj, any: [relative-pronoun, {after: verb}]}
    do:
      - attach: {node: object, to: verb, as: obj}
    examples:
      - tree: "pan/NOUN [acl:relcl [obj que/PRON] [nsubj Bo] quiere/VERB/querer [xcomp vender/VerbForm=Inf]]"
        gives: Bo; quiere vender; pan

  - id: dative-controller
    doc: In "obliga a Bo a salir" it is Bo who leaves.
    match:
      governor: {upos: VERB, has: xcomp, lacks: obj}
      verb: {from: governor, via: xcomp, is: clausal}
      person: {from: governor, via: obl, side: right, before: verb, has: {via: case, word: {in: dative-prepositions}}}
    do:
      - relabel: {from: governor, to: person, as: iobj}
    examples:
      - tree: "[nsubj Ada/PROPN] obliga/VERB [obl [case a] Bo/PROPN] [xcomp [mark a] vender [obj pan]]"
        gives: Ada; obliga a Bo a vender; pan

  - id: finite-conjunct
    doc: A finite verb is coordinated with the finite verb before it, not with its infinitive or participle.
    match:
      first: {via: xcomp, has: conj, is: non-finite}
      other: {from: first, via: conj, VerbForm: Fin, Mood: Ind}
      governor: {to: first, via: xcomp, not: non-finite}
    do:
      - attach: {node: other, to: governor, as: conj}
    examples:
      - tree: "quiso/VERB [xcomp ir/VERB/VerbForm=Inf [conj [cc y] fue/VERB/VerbForm=Fin|Mood=Ind]]"
        edges: quiso -conj-> fue

  - id: participle-as-attribute
    doc: After "quedar" or "rester" a participle is predicated, like an adjective.
    match:
      participle: {via: xcomp, upos: VERB, VerbForm: Part, Tense: {not: Pres}, lacks: aux|cop|mark|obj|nsubj}
    do:
      - set: {participle: {upos: ADJ}}
    examples:
      - tree: "[nsubj Lima/PROPN] quedó/VERB [xcomp destruida/VERB/VerbForm=Part]"
        gives: Lima; quedó; destruida

  - id: participle-as-adjective
    doc: So is one that stands alone beside its noun.
    match:
      participle: {via: acl, VerbForm: Part, lacks: any}
      noun: {to: participle, upos: NOUN}
    do:
      - relabel: {from: noun, to: participle, as: amod}
    examples:
      - tree: "[nsubj Ada/PROPN] vende/VERB [obj pan [acl tostado/VERB/VerbForm=Part]]"
        gives: Ada; vende; pan tostado

  - id: adjective-of-verb
    doc: A verb has no attributive adjective.
    match:
      adjective: {via: amod, upos: ADJ, side: right, lacks: case}
      verb: {to: adjective, upos: VERB, VerbForm: Fin, lacks: obj|xcomp}
    do:
      - relabel: {from: verb, to: adjective, as: xcomp}
    examples:
      - tree: "[nsubj Ada/PROPN] parece/VERB/VerbForm=Fin [amod feliz]"
        gives: Ada; parece; feliz

  - id: unlabelled-auxiliary
    doc: A parser may have no label for the "fait" of "a fait construire".
    match:
      auxiliary: {via: dep, upos: AUX, side: left}
      verb: {to: auxiliary, upos: VERB}
    do:
      - relabel: {from: verb, to: auxiliary, as: aux}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux a] [dep fait/AUX] construire/VERB [obj tout/PRON]"
        gives: Ada; a fait construire; tout

  - id: unlabelled-relative
    doc: Nor for the clause of a cleft.
    match:
      clause: {via: dep, side: right, has: {via: nsubj|obj, side: left, is: relative-pronoun}}
      noun: {to: clause, is: nominal}
    do:
      - relabel: {from: noun, to: clause, as: "acl:relcl"}
    examples:
      - tree: "[nsubj c'/PRON] [cop est] Ada/PROPN [dep [nsubj qui/PRON/PronType=Rel] chante/VERB]"
        gives: Ada; chante
