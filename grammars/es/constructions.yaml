version: 1
doc: What Spanish has of its own.
tested-with: es/facts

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

  - id: tener-que
    stage: polarity
    match:
      verb: {lemma: [tener, haber], has: {via: xcomp|ccomp, VerbForm: Inf, has: {via: mark|cc, form: [que, de]}}}
    do:
      - set: {verb: {modality: necessary}}
    examples:
      - tree: "[nsubj Ada/PROPN] tiene/VERB/tener [xcomp [mark que] salir/VERB/VerbForm=Inf]"
        marks: {tiene: modality=necessary}

  - id: hace
    doc: In "hace dos años" the verb is a preposition.
    before: modifier-of-verb
    match:
      hace: {form: [hace, hacía], via: advcl|xcomp|acl|parataxis|obl|nmod|advmod, lacks: ccomp|csubj|expl}
      period: {from: hace, via: obj|obl|nsubj|advmod, side: right, any: [time, {form: [tiempo, poco, mucho]}]}
      head: {to: hace}
    all:
      prepositions: {from: hace, via: mark|case}
      others: {from: hace, via: obl|obj|advcl|conj}
    do:
      - attach: {node: period, to: head, as: nmod}
      - attach: {node: hace, to: period, as: case}
      - attach: {node: prepositions, to: hace, as: fixed}
      - attach: {node: others, to: head, as: "{others.label}"}
      - set: {hace: {upos: ADP, lemma: "{hace.word}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] llegó/VERB [advcl hace [obj [nummod dos] años/NOUN/año]]"
        gives: Ada; llegó hace; dos años

  - id: al-with-infinitive
    doc: '"Al llegar" tells the time of an event, and no purpose.'
    before: adjunct-as-complement
    match:
      verb: {VerbForm: Inf, via: advcl|xcomp}
      marker: {from: verb, via: mark|case, form: a}
      article: {just-after: marker, form: el}
      governor: {to: verb}
    do:
      - attach: {node: article, to: marker, as: fixed}
      - relabel: {from: verb, to: marker, as: mark}
      - relabel: {from: governor, to: verb, as: advcl}
      - set: {marker: {form: al}}
      - set: {marker: {lemma: al}}
    examples:
      - tree: "[xcomp [mark a] [det el] llegar/VERB/VerbForm=Inf [nsubj Bo/PROPN]] [nsubj Ada/PROPN] salió/VERB"
        edges: salió -advcl-> llegar

  - id: de-with-infinitive
    doc: An opening "de haberlo sabido" or "de seguir así" is a condition.
    stage: repair
    match:
      verb: {via: advcl, side: left, is: non-finite}
      marker: {from: verb, via: mark, form: de, lacks: fixed}
    do:
      - set: {marker: {form: si, lemma: si}}
    examples:
      - tree: "[advcl [mark De] llover/VERB/VerbForm=Inf] [nsubj Ada/PROPN] saldrá/VERB"
        gives: Ada; saldrá [condition]

  - id: en-vez-de
    doc: '"En vez de" is "en lugar de", and tells no time as "una vez que" does.'
    stage: predicates
    match:
      vez: {form: vez, via: mark, previous: {form: en}}
    do:
      - set: {vez: {form: lugar, lemma: lugar}}
    examples:
      - tree: "[nsubj Ada/PROPN] lee/VERB [advcl [mark en [fixed vez/NOUN]] [nsubj Bo/PROPN] cantar/VERB]"
        gives: Bo; cantar [denial]

  - id: subjunctive-command
    doc: '"Cierre usted" and "no toques" command in the subjunctive.'
    stage: stance
    match:
      verb:
        via: root
        Mood: Sub
        Tense: Pres
        lacks: [mark, {via: nsubj|csubj, shared: no, form: {not: [usted, ustedes, tú]}}]
    do:
      - scope: {node: verb, kind: command}
    examples:
      - tree: "Cierre/VERB/Mood=Sub|Tense=Pres [nsubj usted/PRON] [obj puertas]"
        gives: usted; Cierre; puertas [command]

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
    do:
      - relabel: {from: verb, to: que, as: obj}
      - set: {que: {upos: PRON, PronType: Rel}}
    examples:
      - tree: "[det el] libro/NOUN [acl:relcl [mark que] compró/VERB/comprar/VerbForm=Fin]"
        gives: "; compró; el libro"

  - id: neuter-relative
    doc: '"Lo que" and "lo cual" never stand for a noun.'
    after: relative-pronoun
    match:
      pronoun: {has: ref, previous: {form: lo}}
      noun: {from: pronoun, via: ref, upos: [NOUN, PROPN]}
    do:
      - unlink: {from: pronoun, to: noun}
    examples:
      - tree: "huelga/NOUN [acl:relcl [nsubj [det lo] que/PRON/PronType=Rel] alarmó [obj todos/PRON]]"
        never: huelga; alarmó; todos

  - id: participle-tagged-as-adjective
    before: participle-as-verb
    match:
      participle:
        via: amod|acl
        side: right
        upos: ADJ
        form: {regex: ".{2,}[aií]d[oa]s?"}
        lacks: cop
        any: [{has: obl}, {has: {via: advmod, form: {in: connector-adverbs}}}]
      noun: {to: participle, upos: [NOUN, PROPN]}
    do:
      - relabel: {from: noun, to: participle, as: acl}
      - set: {participle: {VerbForm: Part}}
    examples:
      - tree: "casas/NOUN [amod situadas [obl [case en] Lima/PROPN]]"
        gives: casas; situadas en; Lima

lexicons:
  transitive-verbs: [tener, hacer, dar, comprar, vender, escribir, publicar, presentar, recibir, obtener, realizar,
    llevar, traer, ver, conocer, usar, utilizar, necesitar, querer, buscar, encontrar, crear, construir, fundar,
    dirigir, producir, ofrecer, enviar, firmar, sufrir, poseer, ocupar, mantener, tomar, poner, dejar, pagar, pedir,
    proponer, defender, considerar, llamar, decir, contar, describir, mencionar, lanzar, grabar, componer, pintar,
    diseñar, adquirir, elegir, cometer, causar, provocar, incluir, contener, representar, desarrollar, aprobar,
    anunciar, descubrir, prometer, merecer]
