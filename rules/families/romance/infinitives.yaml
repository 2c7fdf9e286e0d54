version: 1
doc: Infinitives, and the verbs that govern them.
tested-with: es/facts
stage: repair

rules:
  - id: infinitive-as-open-complement
    doc: An infinitive without a subject shares one, although treebanks may label it as a clause of its own.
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
      governor: {upos: VERB, has: xcomp}
      verb: {from: governor, via: xcomp, upos: VERB, VerbForm: Inf, lacks: [ccomp, {via: obj, not: time}]}
      object: {from: governor, via: obj|iobj}
    any:
      - {object: {is: relative-pronoun}, governor: {lemma: {in: restructuring-verbs}}}
      - {object: {after: verb}, governor: {lemma: {not: {in: causative-verbs}}}}
    do:
      - attach: {node: object, to: verb, as: "{object.label}"}
    examples:
      - tree: "pan/NOUN [acl:relcl [obj que/PRON] [nsubj Bo] quiere/VERB/querer [xcomp vender/VerbForm=Inf]]"
        gives: Bo; quiere vender; pan
      - tree: "[nsubj Bo/PROPN] quiere/VERB/querer [xcomp vender/VerbForm=Inf] [obj pan]"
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
      first: {via: xcomp|advcl, side: right, has: conj, is: non-finite}
      other: {from: first, via: conj, VerbForm: Fin, Mood: Ind}
      governor: {to: first, via: xcomp|advcl, not: non-finite}
    do:
      - attach: {node: other, to: governor, as: conj}
    examples:
      - tree: "quiso/VERB [xcomp ir/VERB/VerbForm=Inf [conj [cc y] fue/VERB/VerbForm=Fin|Mood=Ind]]"
        edges: quiso -conj-> fue

  - id: auxiliary-with-preposition
    doc: The first verb of "ha de vender" or "está a punto de caer" governs the infinitive, and is no mere auxiliary.
    before: adjunct-as-complement
    match:
      auxiliary: {via: aux, side: left}
      verb: {to: auxiliary, any: [{VerbForm: Inf}, {has: {via: aux|cop, VerbForm: Inf}}]}
      marker: {from: verb, via: mark|case|advmod, just-after: auxiliary}
    unless:
      - marker: {via: advmod, not: {form: {in: connector-adverbs}, next: {via: mark}}}
    all:
      earlier: {from: verb, via: any, before: auxiliary}
      clauses: {from: verb, via: conj|parataxis, is: finite}
    do:
      - move-heads: {from: verb, to: auxiliary}
      - unlink: {from: verb, to: auxiliary}
      - attach: {node: verb, to: auxiliary, as: xcomp}
      - attach: {node: earlier, to: auxiliary, as: "{earlier.label}"}
      - attach: {node: clauses, to: auxiliary, as: "{clauses.label}"}
      - set: {auxiliary: {upos: VERB}}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux ha/AUX/haber] [mark de] vender/VERB/VerbForm=Inf [obj pan]"
        gives: {reads: "Ada; ha de vender; pan", modality: necessary}
      - tree: "[nsubj Ada/PROPN] [aux va] [mark a] [cop ser/AUX/VerbForm=Inf] juez/NOUN"
        gives: Ada; va a ser; juez
      - tree: "[nsubj Ada/PROPN] [aux está] [advmod lejos] [mark de] vender/VERB/VerbForm=Inf [obj pan]"
        never: Ada; está vender; pan
      - tree: "[nsubj Ada/PROPN] [aux puede] [advmod ya] vender/VERB/VerbForm=Inf [obj pan]"
        fires: no

  - id: infinitive-of-obligation
    doc: The infinitive after "tener que" is a complement, although treebanks take "que" for "and".
    before: adjunct-as-complement
    match:
      verb: {lemma: {in: obligation-verbs}, lacks: obj}
      that: {via: cc|mark|case|obj, word: {in: complementisers}, after: verb}
      clause: {from: verb, via: conj|ccomp|xcomp|advcl, has: {via: any, same: that}, is: infinitival}
    do:
      - relabel: {from: verb, to: clause, as: xcomp}
      - relabel: {from: clause, to: that, as: mark}
    examples:
      - tree: "[nsubj Ada/PROPN] tuvo/VERB/tener [conj [cc que] vender/VERB/VerbForm=Inf [obj pan]]"
        gives: Ada; tuvo que vender; pan
        never: Ada; vender; pan
      - tree: "[nsubj Ada/PROPN] tuvo/VERB/tener [conj [cc que] [cop ser/AUX/VerbForm=Inf] juez/NOUN]"
        gives: Ada; tuvo que ser; juez

  - id: obligation
    doc: Who "tiene que" or "ha de" do something must do it.
    stage: polarity
    match:
      verb: {lemma: {in: obligation-verbs}, has: {via: xcomp, VerbForm: Inf, has: {via: mark, is: linking-word}}}
    do:
      - set: {verb: {modality: necessary}}
      - mark: {verb: marker}
    examples:
      - tree: "[nsubj Ada/PROPN] tiene/VERB/tener [xcomp [mark que] salir/VERB/VerbForm=Inf]"
        marks: {tiene: [modality=necessary, marker]}

  - id: preposition-of-copula
    doc: The "de" of "dejó de ser capital" introduces the infinitive, not the noun.
    before: preposition-of-verb
    match:
      copula: {via: cop, VerbForm: Inf}
      word: {to: copula}
      preposition: {from: word, via: case, before: copula}
    optional:
      - noun: {to: word, via: nmod}
      - governor: {to: word, via: obl}
    do:
      - relabel: {from: word, to: preposition, as: mark}
      - relabel: {from: noun, to: word, as: acl}
      - relabel: {from: governor, to: word, as: advcl}
    examples:
      - tree: "[nsubj Lima/PROPN] dejó/VERB [xcomp [case de] [cop ser/AUX/VerbForm=Inf] capital/NOUN]"
        gives: Lima; dejó de ser; capital

  - id: infinitive-on-verb
    doc: The infinitive of "ayuda a mover" is a complement, even where the verb was taken for a noun.
    match:
      marker: {via: mark, is: linking-word, previous: {upos: VERB}}
      clause: {to: marker, is: [infinitival, {via: acl}]}
      verb: {to: clause, just-before: marker, lacks: det}
    do:
      - relabel: {from: verb, to: clause, as: xcomp}
    examples:
      - tree: "[nsubj Ada/PROPN] ayuda/VERB [acl [mark a] mover/VERB/VerbForm=Inf [obj cajas]]"
        gives: Ada; ayuda a mover; cajas

  - id: governed-infinitive
    doc: The infinitive of "obligó a Bo a salir" is a complement, although treebanks may label it as a purpose.
    before: dative-controller
    match:
      verb: {lemma: {in: [command-words, restructuring-verbs]}, lacks: xcomp|ccomp, has: advcl}
      marker: {via: mark, is: linking-word, lacks: fixed, not: {previous: {upos: [ADV, ADP, SCONJ, PUNCT]}}}
      clause: {from: verb, via: advcl, side: right, is: infinitive, lacks: nsubj, has: {via: mark, same: marker}}
    do:
      - relabel: {from: verb, to: clause, as: xcomp}
    examples:
      - tree: "[nsubj Ada/PROPN] obligó/VERB/obligar [obj Bo/PROPN] [advcl [mark a] vender/VERB/VerbForm=Inf [obj pan]]"
        edges: obligó -xcomp-> vender
