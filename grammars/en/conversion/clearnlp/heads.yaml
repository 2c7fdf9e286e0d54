version: 1
doc: Prepositions and the copula give way to their complements.
tested-with: en/conversion/clearnlp
stage: heads

patterns:
  copula: {lemma: be, lacks: expl, is: stays-head}

rules:
  - id: preposition-of-two-words
    doc: "`because of`, `due to`: the object hangs on the first word."
    match:
      first: {has: pobj}
      second: {from: first, via: pcomp, just-after: first, lacks: any}
    do:
      - relabel: {from: first, to: second, as: fixed}
    examples:
      - tree: "stop [prep because/SCONJ [pcomp of/ADP] [pobj ice/NOUN]]"
        edges: ["stop -obl-> ice", "ice -case-> because", "because -fixed-> of"]

  - id: from-and-to
    doc: Both ends of a range belong to what the range modifies.
    match:
      head: {}
      start: {from: head, via: prep, form: from, has: pobj}
      end: {from: start, via: prep, has: pobj}
    do:
      - attach: {node: end, to: head, as: prep}
    examples:
      - tree: "teach [prep from/ADP [pobj 1970/NUM] [prep to/ADP [pobj 1985/NUM]]]"
        edges: ["teach -obl-> 1970", "teach -obl-> 1985"]

  - id: object-of-preposition
    match:
      preposition: {is: stays-head}
      object: {from: preposition, via: pobj}
    do:
      - set: {object: {takes-over: case}}
    examples:
      - tree: "sleep [prep on/ADP [pobj mats/NOUN]]"
        edges: ["sleep -obl-> mats", "mats -case-> on"]

  - id: clause-under-preposition
    match:
      preposition: {is: stays-head}
      clause: {from: preposition, via: pcomp, upos: [VERB, AUX]}
    do:
      - set: {clause: {takes-over: mark}, preposition: {upos: SCONJ}}
    examples:
      - tree: "leave [prep without/ADP [pcomp paying/VERB]]"
        edges: ["leave -advcl-> paying", "paying -mark-> without"]

  - id: phrase-under-preposition
    match:
      preposition: {is: stays-head, any: [{upos: [ADP, SCONJ]}, {via: prep}]}
      complement: {from: preposition, via: [prep, pcomp, amod], side: right}
    do:
      - set: {complement: {takes-over: case}}
    examples:
      - tree: "run [prep out/ADP [prep of/ADP [pobj town/NOUN]]]"
        edges: ["run -obl-> town", "town -case-> out", "town -case-> of"]

  - id: predicate-of-copula
    match:
      verb: {is: copula}
      predicate: {from: verb, via: [attr, acomp]}
    do:
      - set: {predicate: {takes-over: cop}}
    examples:
      - tree: "[nsubj Ada/PROPN] is/AUX/be [attr [det a] poet/NOUN]"
        edges: ["poet -nsubj-> Ada", "poet -cop-> is"]

  - id: place-as-predicate
    match:
      verb: {is: copula}
      place: {from: verb, via: prep, side: right, has: pobj, previous: {upos: {not: PUNCT}}}
    do:
      - set: {place: {takes-over: cop}}
    examples:
      - tree: "[nsubj Ada/PROPN] was/AUX/be [prep in/ADP [pobj Rome/PROPN]] [prep in/ADP [pobj May/PROPN]]"
        edges: ["Rome -cop-> was", "Rome -obl-> May"]

  - id: clause-as-predicate
    match:
      verb: {is: copula}
      subject: {from: verb, via: nsubj}
      clause: {from: verb, via: [ccomp, xcomp], side: right}
    unless:
      - degree: {from: verb, via: advmod+, form: [so, too, enough]}
    do:
      - set: {clause: {takes-over: cop}}
      - relabel: {from: verb, to: subject, as: "nsubj:outer"}
    examples:
      - tree: "[nsubj plan] is/AUX/be [xcomp [aux to/PART] wait]"
        edges: ["wait -nsubj:outer-> plan", "wait -cop-> is"]

  - id: adverb-as-predicate
    match:
      verb: {is: copula}
      adverb: {from: verb, via: advmod, side: right}
    unless:
      - later: {from: verb, via: advmod, after: adverb}
    do:
      - set: {adverb: {takes-over: cop}}
    examples:
      - tree: "[nsubj Ada/PROPN] is/AUX/be [advmod still] [advmod abroad]"
        edges: ["abroad -cop-> is", "abroad -advmod-> still"]

  - id: currency-sign
    match:
      amount: {upos: NUM, is: stays-head}
      sign: {from: amount, via: [nmod, quantmod], upos: SYM, side: left}
    do:
      - set: {sign: {takes-over: nummod}}
    examples:
      - tree: "cost [dobj [quantmod $/SYM] [compound 5/NUM] million/NUM]"
        edges: ["cost -obj-> $", "$ -nummod-> million"]
