version: 1
doc: Prepositions, auxiliaries, the copula and conjunctions give way to their complements.
tested-with: de/conversion/tiger
stage: heads

lexicons:
  auxiliaries: [haben, sein, werden, können, müssen, dürfen, sollen, wollen, mögen]

patterns:
  auxiliary: {any: [{upos: AUX}, {upos: VERB, word: {in: auxiliaries}}], is: stays-head}
  nominal: {upos: [NOUN, PROPN, PRON, NUM, X]}

rules:
  - id: noun-under-preposition
    doc: A noun takes the place of its preposition.
    match:
      preposition: {upos: ADP, is: stays-head}
      noun: {from: preposition, via: nk, upos: [NOUN, PROPN, PRON]}
    do:
      - set: {noun: {takes-over: case}}
    examples:
      - tree: "wohnt [mo in/ADP [nk Bonn/PROPN]]"
        edges: ["wohnt -obl-> Bonn", "Bonn -case-> in"]

  - id: other-word-under-preposition
    doc: Where there is no noun, the last word of the phrase does.
    match:
      preposition: {upos: ADP, is: stays-head}
      word: {from: preposition, via: nk}
    unless:
      - later: {from: preposition, via: nk, after: word}
    do:
      - set: {word: {takes-over: case}}
    examples:
      - tree: "bleibt [mo bis/ADP [nk 1990/NUM]]"
        edges: ["bleibt -obl-> 1990"]
      - tree: "bleibt [mo bis/ADP [nk etwa/ADV] [nk 1990/NUM]]"
        edges: ["bleibt -obl-> 1990"]

  - id: verb-under-auxiliary
    doc: A verb takes the place of its auxiliary, unless it heads a clause of its own.
    match:
      auxiliary: {is: auxiliary}
      verb: {from: auxiliary, via: oc, lacks: pm, xpos: {not: VVIZU}}
    unless:
      - verb: {has: {via: [cp, sb]}, any: [{VerbForm: Fin}, {under: {has: sb}}]}
    do:
      - set: {verb: {takes-over: aux}, auxiliary: {upos: AUX}}
    examples:
      - tree: "[sb sie/PRON] hat/AUX/haben [oc gelacht/VERB]"
        edges: ["gelacht -aux-> hat", "gelacht -nsubj-> sie"]
      - tree: "wird/AUX/werden [oc [cp dass/SCONJ] regnet/VERB/VerbForm=Fin]"
        fires: no
      - tree: "[sb es/PRON] ist/AUX/sein [oc [sb Rom/PROPN] gebaut/VERB]"
        fires: no

  - id: passive-auxiliary
    doc: With a participle, "werden" makes the passive.
    match:
      auxiliary: {word: [werden, wird, wurde, wurden, worden]}
      verb: {from: auxiliary, marks: {takes-over: aux}, VerbForm: {not: Inf}}
    do:
      - set: {verb: {takes-over: "aux:pass"}}
    examples:
      - tree: "[sb es/PRON] ist/AUX/sein [oc [oc gebaut/VERB/VerbForm=Part] worden/AUX/werden]"
        edges: ["gebaut -aux:pass-> worden", "gebaut -aux-> ist", "gebaut -nsubj:pass-> es"]

  - id: passive-of-state
    doc: With a participle, "sein" makes one too.
    match:
      auxiliary: {lemma: [sein, werden], is: stays-head}
      verb: {from: auxiliary, via: pd, upos: VERB, VerbForm: Part, lacks: [sb, cp]}
    do:
      - set: {verb: {takes-over: "aux:pass"}}
    examples:
      - tree: "[sb es/PRON] ist/AUX/sein [pd geschlossen/VERB/VerbForm=Part]"
        edges: ["geschlossen -aux:pass-> ist"]

  - id: predicate-of-copula
    doc: What is predicated takes the place of "sein".
    match:
      copula: {lemma: sein, is: stays-head}
      predicate: {from: copula, via: pd, upos: {not: [VERB, AUX]}}
    do:
      - set: {predicate: {takes-over: cop}}
    examples:
      - tree: "[sb sie/PRON] ist/AUX/sein [pd Ärztin/NOUN]"
        edges: ["Ärztin -cop-> ist", "Ärztin -nsubj-> sie"]

  - id: conjunct-under-conjunction
    doc: A conjunct takes the place of its conjunction.
    match:
      conjunction: {via: cd, is: stays-head}
      conjunct: {from: conjunction, via: cj}
    do:
      - set: {conjunct: {takes-over: cc}}
    examples:
      - tree: "Brot/NOUN [cd und/CCONJ [cj Salz/NOUN]]"
        edges: ["Brot -conj-> Salz", "Salz -cc-> und"]

  - id: first-word-of-name
    doc: The first word of a name takes the place of the last.
    match:
      last: {is: stays-head}
      first: {from: last, via: pnc, side: left, upos: [PROPN, X]}
    do:
      - set: {first: {takes-over: flat}}
    examples:
      - tree: "[sb [pnc Clara/PROPN] Schumann/PROPN] spielt"
        edges: ["spielt -nsubj-> Clara", "Clara -flat-> Schumann"]
