version: 1
doc: Prepositions and the copula give way to their complements.
tested-with: en/conversion/clearnlp
stage: heads

lexicons:
  nouns-of-purpose:
    doc: What an infinitive after `be` can spell out.
    words: [advice, aim, alternative, ambition, answer, approach, bet, challenge, choice, do, dream, duty, effect,
      function, goal, hope, idea, intent, intention, job, key, mandate, method, mission, objective, one, option, plan,
      point, policy, priority, purpose, reason, recommendation, response, responsibility, result, role, solution, step,
      strategy, suggestion, task, thing, trick, use, way]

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
    doc: A preposition gives way to its object.
    match:
      preposition: {is: stays-head}
      object: {from: preposition, via: pobj}
    do:
      - set: {object: {takes-over: case}}
    examples:
      - tree: "sleep [prep on/ADP [pobj mats/NOUN]]"
        edges: ["sleep -obl-> mats", "mats -case-> on"]

  - id: clause-under-preposition
    doc: Before a clause, a preposition is a conjunction.
    match:
      preposition: {is: stays-head}
      clause: {from: preposition, via: pcomp, upos: [VERB, AUX]}
    do:
      - set: {clause: {takes-over: mark}, preposition: {upos: SCONJ}}
    examples:
      - tree: "leave [prep without/ADP [pcomp paying/VERB]]"
        edges: ["leave -advcl-> paying", "paying -mark-> without"]

  - id: phrase-under-preposition
    doc: In `out of town` both prepositions belong to the noun.
    match:
      preposition: {is: stays-head, any: [{upos: [ADP, SCONJ]}, {via: prep}]}
      complement: {from: preposition, via: [prep, pcomp, amod], side: right}
    do:
      - set: {complement: {takes-over: case}}
    examples:
      - tree: "run [prep out/ADP [prep of/ADP [pobj town/NOUN]]]"
        edges: ["run -obl-> town", "town -case-> out", "town -case-> of"]
      - tree: "sleep [advmod until/ADP [pcomp recently/ADV]]"
        edges: ["recently -case-> until"]
      - tree: "stop [prep according/VERB [prep to/ADP [pobj Ada/PROPN]]]"
        edges: ["Ada -case-> according"]

  - id: subject-after-copula
    doc: A copula with no subject but a place before it has its subject after it.
    match:
      verb: {lemma: be, via: root, lacks: [nsubj, nsubjpass, csubj, expl], VerbForm: Fin}
      place: {from: verb, via: [prep, advmod], side: left}
      subject: {from: verb, via: attr, side: right}
    do:
      - relabel: {from: verb, to: subject, as: nsubj}
    examples:
      - tree: "[prep in/ADP [pobj Rome/PROPN]] is/AUX/be/VerbForm=Fin [attr [det a] zoo/NOUN]"
        edges: ["Rome -nsubj-> zoo"]

  - id: predicate-of-copula
    doc: The copula gives way to the noun or adjective that is predicated.
    match:
      verb: {is: copula}
      predicate: {from: verb, via: [attr, acomp]}
    do:
      - set: {predicate: {takes-over: cop}}
    examples:
      - tree: "[nsubj Ada/PROPN] is/AUX/be [attr [det a] poet/NOUN]"
        edges: ["poet -nsubj-> Ada", "poet -cop-> is"]

  - id: place-as-predicate
    doc: Without one, it gives way to the first prepositional phrase after it.
    match:
      verb: {is: copula}
      place: {from: verb, via: prep, side: right, has: pobj, previous: {upos: {not: PUNCT}}}
    do:
      - set: {place: {takes-over: cop}}
    examples:
      - tree: "[nsubj Ada/PROPN] was/AUX/be [prep in/ADP [pobj Rome/PROPN]] [prep in/ADP [pobj May/PROPN]]"
        edges: ["Rome -cop-> was", "Rome -obl-> May"]

  - id: clause-as-predicate
    doc: Or to a clause, whose own subject is then told from the outer one. Who `is to wait` is no waiting.
    match:
      verb: {is: copula}
      subject: {from: verb, via: nsubj}
      clause: {from: verb, via: [ccomp, xcomp], side: right}
    unless:
      - degree: {from: verb, via: advmod+, form: [so, too, enough]}
      - {clause: {via: xcomp, has: {via: aux, form: to}}, subject: {lemma: {not: {in: nouns-of-purpose}}}}
    do:
      - set: {clause: {takes-over: cop}}
      - relabel: {from: verb, to: subject, as: "nsubj:outer"}
    examples:
      - tree: "[nsubj plan] is/AUX/be [xcomp [aux to/PART] wait]"
        edges: ["wait -nsubj:outer-> plan", "wait -cop-> is"]
      - tree: "[nsubj Ada/PROPN] is/AUX/be [xcomp [aux to/PART] wait]"
        fires: no
      - tree: "[nsubj goal] is/AUX/be [advmod [advmod too] far] [xcomp [aux to/PART] walk]"
        fires: no

  - id: adverb-as-predicate
    doc: Or to the last adverb after it.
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

  - id: predicate-before-copula
    doc: In `here is the list` and `among them is Ada`, the predicate comes first and the subject last.
    match:
      verb: {is: copula, has: {via: nsubj, side: right}}
      predicate: {from: verb, side: left, any: [{via: advmod, form: [here, below, above]}, {via: prep, has: pobj}]}
    do:
      - set: {predicate: {takes-over: cop}}
    examples:
      - tree: "[advmod here] is/AUX/be [nsubj Ada/PROPN]"
        edges: ["here -cop-> is"]
      - tree: "[prep among/ADP [pobj them/PRON]] is/AUX/be [nsubj Ada/PROPN]"
        edges: ["them -nsubj-> Ada"]

  - id: currency-sign
    doc: The sign of a currency heads its amount.
    match:
      amount: {upos: NUM, is: stays-head}
      sign: {from: amount, via: [nmod, quantmod], upos: SYM, side: left}
    do:
      - set: {sign: {takes-over: nummod}}
    examples:
      - tree: "cost [dobj [quantmod $/SYM] [compound 5/NUM] million/NUM]"
        edges: ["cost -obj-> $", "$ -nummod-> million"]
