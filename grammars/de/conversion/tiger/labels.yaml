version: 1
doc: The labels in UD. TIGER names a word's function, so the tags at both ends of an edge decide the rest.
include: rules/conversion/stages
tested-with: de/conversion/tiger
stage: labels

lexicons:
  renamed-labels:
    sb: nsubj
    sp: nsubj
    oa: obj
    oa2: obj
    og: obj
    da: obl:arg
    op: obl
    cvc: obl
    ams: obl
    sbp: obl:agent
    mo: obl
    cc: obl
    mnr: nmod
    ag: nmod
    pg: nmod
    nk: nmod
    app: appos
    par: appos
    re: appos
    oc: xcomp
    pd: xcomp
    rs: ccomp
    rc: acl:relcl
    cj: conj
    cd: cc
    ju: cc
    cp: mark
    pm: mark
    cm: case
    ac: case
    ng: advmod
    svp: compound:prt
    nmc: compound
    pnc: flat
    uc: flat
    adc: flat
    avc: fixed
    ep: expl
    ph: expl
    dm: discourse
    vo: vocative
  labels-in-noun-phrase: {DET: det, ADJ: amod, VERB: amod, NUM: nummod, ADV: advmod, PRON: det}

patterns:
  clause: {any: [{upos: [VERB, AUX]}, {has: {via: [cop, nsubj]}}]}

rules:
  - id: word-before-noun
    doc: TIGER has one label for all words before a noun. Their tags tell them apart.
    before: rename-label
    match:
      noun: {}
      word: {from: noun, via: nk, side: left}
    do:
      - relabel: {from: noun, to: word, as: compound}
      - relabel: {from: noun, to: word, as: "{labels-in-noun-phrase[word.upos]}"}
    examples:
      - tree: "[nk die/DET] [nk zwei/NUM] [nk alten/ADJ] Mühlen/NOUN"
        edges: ["Mühlen -det-> die", "Mühlen -nummod-> zwei", "Mühlen -amod-> alten"]

  - id: particle-of-superlative
    before: rename-label
    doc: TIGER gives the "am" of "am besten" the label of the "zu" of an infinitive.
    match:
      particle: {via: pm, form: am}
      adjective: {to: particle}
    do:
      - relabel: {from: adjective, to: particle, as: advmod}
    examples:
      - tree: "singt [mo [pm am/PART] besten/ADV]"
        edges: ["singt -advmod-> besten"]

  - id: name-after-noun
    doc: A noun or a name that follows is in apposition.
    before: rename-label
    match:
      noun: {}
      name: {from: noun, via: nk, upos: [NOUN, PROPN, X]}
    do:
      - relabel: {from: noun, to: name, as: appos}
    examples:
      - tree: "[nk die/DET] Stadt/NOUN [nk Bonn/PROPN]"
        edges: ["Stadt -appos-> Bonn"]

  - id: clause-for-its-placeholder
    before: rename-label
    doc: In `es freut uns, dass …`, the clause hangs on the word that holds its place.
    match:
      head: {}
      placeholder: {from: head, via: [sb, oa], upos: PRON}
      clause: {from: placeholder, via: re, upos: [VERB, AUX]}
    do:
      - attach: {node: clause, to: head, as: "{placeholder.label}"}
      - relabel: {from: head, to: placeholder, as: expl}
    examples:
      - tree: "[sb es/PRON [re [pm zu/PART] singen/VERB]] hilft"
        edges: ["hilft -expl-> es", "hilft -csubj-> singen"]

  - id: clause-for-its-adverb
    before: rename-label
    doc: In `hofft darauf, dass …` too.
    match:
      head: {}
      adverb: {from: head, upos: ADV}
      clause: {from: adverb, via: re, upos: [VERB, AUX]}
    do:
      - attach: {node: clause, to: head, as: oc}
    examples:
      - tree: "hofft [op darauf/ADV [re [cp dass/SCONJ] [sb es/PRON] regnet/VERB]]"
        edges: ["hofft -ccomp-> regnet"]

  - id: quotation-without-verb
    before: rename-label
    doc: In `…, so der Minister`, the speaker is the head, and what is said stays below it.
    match:
      speaker: {is: nominal, has: {via: mo, form: so}}
      quotation: {from: speaker, via: [re, oc, rs], upos: [VERB, AUX]}
    do:
      - relabel: {from: speaker, to: quotation, as: ccomp}
    examples:
      - tree: "[re [sb es/PRON] regnet/VERB] [mo so/ADV] [nk der/DET] Minister/NOUN"
        edges: ["Minister -ccomp-> regnet"]

  - id: conjunction-between-conjuncts
    doc: The edge to a conjunction becomes that to its conjunct.
    match:
      first: {}
      conjunction: {from: first, via: cc, has: {is: takes-over}}
    do:
      - relabel: {from: first, to: conjunction, as: conj}
    examples:
      - tree: "lacht [cd und/CCONJ [cj singt/VERB]]"
        edges: ["lacht -conj-> singt"]

  - id: modifier-of-noun
    doc: A noun has modifiers, not obliques.
    match:
      noun: {is: nominal}
      modifier: {from: noun, via: obl}
    do:
      - relabel: {from: noun, to: modifier, as: nmod}
    examples:
      - tree: "Recht/NOUN [op auf/ADP [nk Arbeit/NOUN]]"
        edges: ["Recht -nmod-> Arbeit"]

  - id: clause-on-noun
    doc: A verb below a noun heads a clause on it.
    match:
      noun: {is: nominal}
      clause: {from: noun, via: [xcomp, nmod], upos: [VERB, AUX]}
    do:
      - relabel: {from: noun, to: clause, as: acl}
    examples:
      - tree: "Plan/NOUN [oc [pm zu/PART] gehen/VERB]"
        edges: ["Plan -acl-> gehen"]

  - id: adverbial-clause
    doc: A modifier that is a clause is an adverbial one.
    stage: functions
    match:
      head: {}
      clause: {from: head, via: obl, any: [clause, {has: mark}]}
    all:
      as: {from: clause, via: case, upos: [SCONJ, CCONJ]}
    do:
      - relabel: {from: head, to: clause, as: advcl}
      - relabel: {from: clause, to: as, as: mark}
    examples:
      - tree: "[mo [cp wenn/SCONJ] [sb es/PRON] regnet/VERB] bleibt [sb sie/PRON]"
        edges: ["bleibt -advcl-> regnet"]
      - tree: "bleibt [mo regnet/VERB [sb es/PRON]]"
        edges: ["bleibt -advcl-> regnet"]
      - tree: "bleibt [mo [cp wenn/SCONJ] nötig/ADV]"
        edges: ["bleibt -advcl-> nötig"]
      - tree: "bleibt [mo ist/AUX/sein [sb es/PRON] [pd kalt/ADV]]"
        edges: ["bleibt -advcl-> kalt"]

  - id: adverb
    doc: A modifier that is no noun phrase is an adverb.
    stage: functions
    match:
      head: {}
      adverb: {from: head, via: [obl, nmod], upos: [ADV, ADJ, PART, ADP, CCONJ, SCONJ], lacks: [case, det]}
    do:
      - relabel: {from: head, to: adverb, as: advmod}
    examples:
      - tree: "singt [mo oft/ADV]"
        edges: ["singt -advmod-> oft"]

  - id: complement-clause
    stage: functions
    doc: A complement with a subject or tense of its own.
    match:
      verb: {}
      clause:
        from: verb
        via: [xcomp, obj]
        is: clause
        any: [{VerbForm: Fin}, {has: nsubj}, {has: {via: [aux, cop], VerbForm: Fin}}]
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "sagt [oc [cp dass/SCONJ] [sb es/PRON] regnet/VERB]"
        edges: ["sagt -ccomp-> regnet"]
      - tree: "sagt [oc regnet/VERB/VerbForm=Fin]"
        edges: ["sagt -ccomp-> regnet"]
      - tree: "sagt [oc wird/AUX/werden/VerbForm=Fin [oc getanzt/VERB]]"
        edges: ["sagt -ccomp-> getanzt"]

  - id: subject-clause
    doc: A subject may be a clause.
    stage: functions
    match:
      head: {}
      clause: {from: head, via: nsubj, is: clause, lacks: det}
    do:
      - relabel: {from: head, to: clause, as: csubj}
    examples:
      - tree: "[sb [pm zu/PART] singen/VERB] hilft"
        edges: ["hilft -csubj-> singen"]

  - id: inserted-clause
    doc: A clause in apposition stands beside its host.
    stage: functions
    match:
      head: {}
      clause: {from: head, via: appos, any: [clause, {has: {via: advmod, form: so}}]}
    do:
      - relabel: {from: head, to: clause, as: parataxis}
    examples:
      - tree: "[sb es/PRON] [par sagt/VERB [sb sie/PRON]] regnet"
        edges: ["regnet -parataxis-> sagt"]
      - tree: "[sb es/PRON] [par [mo so/ADV] Berg/PROPN] regnet"
        edges: ["regnet -parataxis-> Berg"]

  - id: passive-subject
    doc: The subject of a passive has a label of its own.
    stage: functions
    match:
      verb: {has: "aux:pass"}
      subject: {from: verb, via: nsubj}
    do:
      - relabel: {from: verb, to: subject, as: "nsubj:pass"}
    examples:
      - tree: "[sb es/PRON] wurde/AUX/werden [oc gebaut/VERB]"
        edges: ["gebaut -nsubj:pass-> es"]

  - id: possessive-determiner
    doc: So has a possessive determiner.
    stage: functions
    match:
      noun: {}
      possessive: {from: noun, via: [det, nmod], side: left, any: [{Poss: "Yes"}, {form: [dessen, deren]}]}
    do:
      - relabel: {from: noun, to: possessive, as: "det:poss"}
    examples:
      - tree: "[nk ihr/DET/Poss=Yes] Haus/NOUN"
        edges: ["Haus -det:poss-> ihr"]
      - tree: "[ag deren/PRON] Haus/NOUN"
        edges: ["Haus -det:poss-> deren"]

  - id: genitive-before-noun
    doc: A name before a noun is its possessor.
    stage: functions
    match:
      noun: {}
      owner: {from: noun, via: nmod, side: left, upos: PROPN, lacks: case}
    do:
      - relabel: {from: noun, to: owner, as: "nmod:poss"}
      - set: {owner: {Case: Gen}}
    examples:
      - tree: "[ag Claras/PROPN] Haus/NOUN"
        edges: ["Haus -nmod:poss-> Claras"]

  - id: first-half-of-conjunction
    doc: The first word of "weder … noch" has a label of its own.
    stage: functions
    match:
      first: {}
      conjunction: {from: first, via: [cc, advmod], form: [weder, entweder, sowohl]}
    do:
      - relabel: {from: first, to: conjunction, as: "cc:preconj"}
    examples:
      - tree: "[cd weder/CCONJ] Brot/NOUN [cd noch/CCONJ [cj Salz/NOUN]]"
        edges: ["Brot -cc:preconj-> weder"]
