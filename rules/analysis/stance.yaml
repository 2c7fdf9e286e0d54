version: 1
doc: Contexts that a clause gets from its own words and dependents, wherever it stands.
tested-with: en/facts
stage: stance

rules:
  - id: framed-quotation
    match:
      clause: {}
      frame: {from: clause, via: parataxis, is: [predicate, frame]}
    unless:
      - frame: {has: obj, is: {lacks: {via: obj, upos: PRON}}}
    do:
      - scope: {node: clause, kind: attribution, text: {source: frame}}
    examples:
      - tree: "[nsubj it/PRON] landed/VERB [parataxis [punct ,] [nsubj she/PRON] said/VERB/say]"
        gives: "it; landed [attribution]"

  - id: named-source
    doc: A phrase with "according to" says whose claim the clause is.
    match:
      clause: {is: predicate}
      source: {from: clause, via: obl, has: {via: case, word: {in: hearsay-prepositions}}}
    do:
      - scope: {node: clause, kind: attribution, text: {subtree: source}}
    examples:
      - tree: "[obl [case according [fixed to/ADP]] Ada/PROPN] [nsubj it/PRON] hit/VERB [obj us/PRON]"
        gives: it; hit; us [attribution]

  - id: hearsay
    match:
      clause: {is: predicate}
      adverb: {from: clause, via: advmod, word: {in: hearsay-words}}
    do:
      - scope: {node: clause, kind: attribution, text: {word: adverb}}
    examples:
      - tree: "[nsubj it/PRON] [advmod allegedly] hit/VERB [obj us/PRON]"
        gives: it; allegedly hit; us [attribution]

  - id: question
    match:
      clause: {}
      sign: {from: clause, via: punct, form: {regex: "[?¿？؟][?!]*|!\\?"}}
    do:
      - scope: {node: clause, kind: question}
    examples:
      - tree: "[aux did] [nsubj it/PRON] land/VERB [punct ?]"
        gives: it; did land [question]

  - id: command
    match:
      clause: {is: predicate, any: [{Mood: [Imp, Jus, Opt]}, {has: {via: aux, Mood: Imp}}]}
    do:
      - scope: {node: clause, kind: command}
    examples:
      - tree: "[nsubj you/PRON] stop/VERB/Mood=Imp [obj it/PRON]"
        gives: you; stop; it [command]

  - id: consequence
    doc: A clause that depends on a condition is not stated either.
    match:
      condition: {is: conditional}
      clause: {to: condition, via: advcl}
    do:
      - scope: {node: clause, kind: condition, text: {subtree: condition}}
    examples:
      - tree: "[advcl [mark if] [nsubj it/PRON] rains] [nsubj we/PRON] leave/VERB [obj town]"
        gives: we; leave; town [condition]

  - id: alternative-clauses
    doc: Of "sings or dances" neither is stated; of "does not sing and dance" neither is denied.
    match:
      first: {is: predicate}
      last: {from: first, via: conj, is: predicate}
      conjunction: {from: last, via: cc}
    any:
      - {conjunction: {word: {in: disjunctions}}, first: {not: negated}}
      - {conjunction: {word: {in: disjunctions}}, last: {has: {via: nsubj, shared: no}}}
      - conjunction: {word: {in: additive-conjunctions}}
        last: {has: {via: advmod, shared: yes, is: negator}}
    do:
      - scope: {node: first, kind: embedded, text: {word: conjunction}}
    examples:
      - tree: "[nsubj it/PRON] sank/VERB [conj [cc or] burnt/VERB]"
        gives: ["it; sank [embedded]", "it; burnt [embedded]"]
