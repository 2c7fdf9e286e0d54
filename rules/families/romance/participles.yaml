version: 1
doc: Participles and adjectives, which treebanks tell apart in different ways.
tested-with: es/facts
stage: repair

rules:
  - id: participle-after-linking-verb
    doc: The participle of "se encuentra ubicado" is a complement, whatever label a treebank gives it.
    match:
      verb: {lemma: {in: linking-verbs}, lacks: xcomp|ccomp|cop, not: {via: aux|cop}}
      participle:
        from: verb
        via: advcl|parataxis|acl|amod|dep
        just-after: verb
        VerbForm: Part
        lacks: nsubj|aux|mark
    do:
      - relabel: {from: verb, to: participle, as: xcomp}
    examples:
      - tree: "[nsubj Ica/PROPN] queda/VERB/quedar [advcl situada/VERB/VerbForm=Part [obl [case en] Perú/PROPN]]"
        gives: Ica; queda situada en; Perú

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

  - id: dropped-subject-of-participle
    doc: In "nacido en Lima, estudió derecho" the participle shares the subject that the verb has dropped.
    stage: dropped-subjects
    match:
      participle:
        via: advcl
        VerbForm: [Part, Ger]
        is: [predicate, non-finite]
        lacks: nsubj|mark
        form: {not: {in: [resultative-participles, participial-prepositions]}}
      verb: {to: participle, not: passive, lacks: expl:pass|expl:impers, lemma: {not: {in: obligation-verbs}}}
      subject: {from: verb, via: nsubj, is: added, lacks: ref}
    do:
      - link: {from: participle, to: subject, as: nsubj}
    examples:
      - tree: "[advcl nacido/VERB/VerbForm=Part [obl [case en] Lima/PROPN] [punct ,]] estudió/VERB [obj derecho]"
        gives: "; nacido en; Lima"

  - id: absolute-participle
    doc: In "una vez emitido el fallo" the noun is the participle's subject.
    match:
      participle: {via: advcl, side: left, VerbForm: Part, is: participle-ending, lacks: aux|nsubj|xcomp|cop}
      noun: {from: participle, via: obj, side: right, has: det, lacks: case, not: time}
    all:
      openers: {from: participle, via: obl, side: left, form: {in: temporal-markers}}
    do:
      - relabel: {from: participle, to: noun, as: nsubj}
      - relabel: {from: participle, to: openers, as: mark}
    examples:
      - tree: "[advcl emitido/VERB/VerbForm=Part [obj [det el] fallo]] [nsubj Ada/PROPN] salió/VERB"
        never: Ada; emitido; el fallo
