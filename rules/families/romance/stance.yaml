version: 1
doc: Clauses that a mood or an opening phrase keeps from being stated.
tested-with: es/facts
stage: stance

patterns:
  fronted-oblique:
    doc: An oblique before its verb, with a comma after it.
    via: obl
    side: left
    any: [{has: {via: punct, side: right, form: ","}}, {next: {form: ","}}]

rules:
  - id: opening-connective
    doc: An opening "por su parte", like any "à son tour", only ties the sentence to the one before.
    stage: repair
    match:
      noun: {form: {in: [opening-nouns, turn-nouns]}, via: obl, has: case, lacks: nmod|acl}
      verb: {to: noun}
    any:
      - noun:
          before: verb
          form: {not: {in: turn-nouns}}
          any: [{has: det}, {upos: PRON, has: {via: case, word: {in: [agent-prepositions, sequence-markers]}}}]
      - noun: {form: {in: turn-nouns}, has: [{via: det, Poss: Yes}, {via: case, word: {in: dative-prepositions}}]}
    do:
      - relabel: {from: verb, to: noun, as: discourse}
      - mark: {noun: connective}
    examples:
      - tree: "[obl [case Por] [det su] parte] [nsubj Ada/PROPN] canta/VERB"
        gives: Ada; canta
      - tree: "[nsubj Ada/PROPN] canta/VERB [obl [case a] [det su/DET/Poss=Yes] vez]"
        gives: Ada; canta
      - tree: "[obl [case Por] eso/PRON] [nsubj Ada/PROPN] canta/VERB"
        gives: Ada; canta

  - id: viewpoint
    doc: An opening "para Ada," gives her opinion.
    match:
      preposition: {via: case, form: {in: viewpoint-prepositions}}
      source:
        to: preposition
        is: fronted-oblique
        not: time
        any: [{upos: PROPN}, {upos: PRON, PronType: Prs}, {word: {in: titles}}, {has: {via: appos, upos: PROPN}}]
      clause: {to: source, via: obl, is: predicate, not: past}
    do:
      - scope: {node: clause, kind: attribution, text: {subtree: source}}
    examples:
      - tree: "[obl [case Para] Ada/PROPN [punct ,]] [nsubj Bo/PROPN] miente/VERB"
        gives: Bo; miente Para; Ada [attribution]
      - tree: "[obl [case Para] ella/PRON/PronType=Prs] [punct ,] [nsubj Bo/PROPN] miente/VERB"
        never: Bo; miente Para; ella
      - tree: "[obl [case Para] [det el] juez] [punct ,] [nsubj Bo/PROPN] miente/VERB"
        never: Bo; miente Para; el juez
      - tree: "[obl [case Para] [det la] autora [appos Ada/PROPN] [punct ,]] [nsubj Bo/PROPN] miente/VERB"
        never: Bo; miente Para; la autora Ada

  - id: lone-subjunctive
    doc: A main clause in the subjunctive, after a conjunction or "ojalá", wishes or supposes.
    match:
      clause: {via: root, is: subjunctive, any: [{has: mark}, {has: {via: advmod, word: {in: possibility-words}}}]}
    do:
      - scope: {node: clause, kind: embedded, text: {subordinators: clause}}
    examples:
      - tree: "[mark Que] [nsubj Ada/PROPN] gane/VERB/Mood=Sub"
        gives: Ada; gane [embedded]
      - tree: "[advmod Ojalá] [nsubj Ada/PROPN] gane/VERB/Mood=Sub"
        gives: Ada; Ojalá gane [embedded]

  - id: conditional-of-hearsay
    doc: >
      Who "serait le chef" or "habría huido" is said to be or to have. With a condition or under a verb of saying the
      clause has its context already, and "podría" and "voudrait" only soften.
    match:
      verb: {Mood: Cnd}
      clause:
        to: verb
        via: "aux?"
        is: predicate
        not: [conditional, {via: ccomp}]
        lacks: {via: advcl, is: conditional}
    unless:
      - verb: {lemma: {in: [possibility-words, necessity-words, softened-verbs]}}
      - verb: {marks: {modality: necessary}}
      # In a story it looks ahead: "moriría en 1920", "más tarde sería rey".
      - verb: {is: predicate}
        later:
          from: verb
          via: "obl|advmod|attr advmod?"
          any: [{form: {regex: "1[0-9]{3}"}, has: case}, {form: {in: later-adverbs}, lacks: obl|nmod|advcl}]
    do:
      - scope: {node: clause, kind: attribution, text: {word: verb}}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux habría/AUX/Mood=Cnd] huido/VERB/VerbForm=Part"
        gives: Ada; habría huido [attribution]
      - tree: "[nsubj Ada/PROPN] [cop sería/AUX/Mood=Cnd] espía/NOUN"
        gives: Ada; sería; espía [attribution]
      - tree: "[nsubj Ada/PROPN] [aux podría/AUX/poder/Mood=Cnd] cantar/VERB/VerbForm=Inf"
        gives: Ada; podría cantar
        fires: no
      - tree: "[nsubj Ada/PROPN] tendría/VERB/tener/Mood=Cnd [xcomp [mark que] vender/VERB/VerbForm=Inf [obj pan]]"
        gives: Ada; tendría que vender; pan
        fires: no
      - tree: "[nsubj Ada/PROPN] moriría/VERB/Mood=Cnd [obl [case en] 1920/NUM]"
        fires: no
      - tree: "[nsubj Ada/PROPN] [advmod luego] huiría/VERB/Mood=Cnd"
        fires: no

  - id: command-by-form
    doc: >
      "Abre la puerta" is spelt like "he opens the door". With no subject and nothing before it, a verb that
      instructions use is taken to command.
    stage: stance
    match:
      verb:
        via: root
        form: {in: imperative-forms}
        has: obj|obl
        lacks:
          - {via: obj, has: {via: det, Poss: Yes, Person: "3"}}
          - {via: nsubj|csubj, not: added}
          - {via: any, side: left, upos: {not: PUNCT}, not: added}
    do:
      - scope: {node: verb, kind: command}
    examples:
      - tree: "Abre/VERB/abrir/VerbForm=Fin [obj [det la] puerta]"
        never: "; Abre; la puerta"
      - tree: "[nsubj Ada/PROPN] abre/VERB/abrir/VerbForm=Fin [obj [det la] puerta]"
        gives: Ada; abre; la puerta
        fires: no
