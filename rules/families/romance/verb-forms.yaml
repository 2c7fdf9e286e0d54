version: 1
doc: Infinitives and participles, and the phrases around them.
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
      verb: {from: governor, via: xcomp, upos: VERB, VerbForm: Inf, lacks: obj|ccomp}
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

  - id: participle-tagged-as-adjective
    doc: A word that is spelt like a participle and has an oblique heads a clause.
    before: participle-as-verb
    match:
      participle:
        via: amod|acl
        side: right
        upos: ADJ
        is: participle-ending
        lacks: cop
        any: [{has: obl}, {has: {via: advmod, form: {in: connector-adverbs}}}]
      noun: {to: participle, upos: [NOUN, PROPN]}
    do:
      - relabel: {from: noun, to: participle, as: acl}
      - set: {participle: {VerbForm: Part}}
    examples:
      - tree: "casas/NOUN [amod situadas [obl [case en] Lima/PROPN]]"
        gives: casas; situadas en; Lima
      - tree: "casas/NOUN [amod situadas [advmod cerca [obl [case de] Lima/PROPN]]]"
        gives: casas; situadas cerca de; Lima

  - id: auxiliary-with-preposition
    doc: The first verb of "ha de vender" or "está a punto de caer" governs the infinitive, and is no mere auxiliary.
    before: adjunct-as-complement
    match:
      auxiliary: {via: aux, side: left}
      verb: {to: auxiliary, any: [{VerbForm: Inf}, {has: {via: aux|cop, VerbForm: Inf}}]}
      marker: {from: verb, via: mark|case, just-after: auxiliary}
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
    examples:
      - tree: "[nsubj Ada/PROPN] tiene/VERB/tener [xcomp [mark que] salir/VERB/VerbForm=Inf]"
        marks: {tiene: modality=necessary}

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

  - id: subject-before-copula
    doc: Of two noun phrases round a copula the first is the subject, whichever a treebank takes to be predicated.
    match:
      subject: {via: nsubj, side: right, upos: [NOUN, PROPN, NUM]}
      first: {to: subject, upos: NOUN, has: det, lacks: case}
      copula: {from: first, via: cop, after: first, before: subject}
    all:
      clausal: {from: first, via: any, besides: subject, any: [{after: copula}, {via: aux|cop|mark|cc|obl|advcl|advmod}]}
    do:
      - move-heads: {from: first, to: subject}
      - unlink: {from: first, to: subject}
      - attach: {node: first, to: subject, as: nsubj}
      - attach: {node: copula, to: subject, as: cop}
      - attach: {node: clausal, to: subject, as: "{clausal.label}"}
    examples:
      - tree: "[det su] capital/NOUN [cop es] [nsubj Lima/PROPN]"
        gives: su capital; es; Lima
      - tree: "[advmod hoy] [det su] capital/NOUN [cop es] [nsubj Lima/PROPN] [conj [cc y] crece/VERB]"
        edges: [es -advmod-> hoy, es -conj-> crece]

  - id: phrase-of-predicated-adjective
    doc: The phrase after a predicated adjective is an oblique, although treebanks often label it like a noun's.
    match:
      phrase: {via: nmod, side: right, has: case}
      adjective: {to: phrase, upos: ADJ, lacks: det|case, any: [{has: cop}, {via: xcomp}]}
    do:
      - relabel: {from: adjective, to: phrase, as: obl}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop es] fiel/ADJ [nmod [case a] Bo/PROPN]"
        gives: Ada; es fiel a; Bo
      - tree: "[nsubj Ada/PROPN] sigue/VERB [xcomp fiel/ADJ [nmod [case a] Bo/PROPN]]"
        gives: Ada; sigue fiel a; Bo

  - id: participle-after-copula
    doc: In "está cubierto por hielo" the participle is a verb, however it is tagged.
    match:
      copula: {via: cop, lemma: {in: passive-auxiliaries}}
      participle: {to: copula, upos: ADJ, VerbForm: Part, has: {via: obl, side: right}, lacks: det|case}
    do:
      - set: {participle: {upos: VERB}}
    examples:
      - tree: "[nsubj Lima/PROPN] [cop está/AUX/estar] cubierta/ADJ/VerbForm=Part [obl:agent [case por] niebla]"
        gives: Lima; está cubierta por; niebla

  - id: past-participle
    doc: A participle without a tense is the past one.
    match:
      participle: {VerbForm: Part, Tense: absent, is: participle-ending}
    do:
      - set: {participle: {Tense: Past}}
    examples:
      - tree: "disco/NOUN [acl producido/VERB/producir/VerbForm=Part [obl [case por] Ada/PROPN]]"
        gives: disco; producido por; Ada

  - id: oblique-as-object
    doc: A verb that needs an object has it in the phrase after it, if that is bare or has the personal "a".
    match:
      verb: {lemma: {in: strictly-transitive-verbs}, lacks: obj|xcomp|ccomp|expl|compound, not: [passive, {VerbForm: Part, lacks: aux}]}
      noun: {from: verb, via: obl, side: right, not: time, lacks: {via: case, word: {not: {in: object-prepositions}}}}
    do:
      - relabel: {from: verb, to: noun, as: obj}
    examples:
      - tree: "[nsubj Ada/PROPN] recibió/VERB/recibir [obl [case a] Bo/PROPN]"
        gives: Ada; recibió a; Bo
