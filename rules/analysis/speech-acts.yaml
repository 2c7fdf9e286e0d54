version: 1
doc: Clauses that ask or command, and so state nothing.
tested-with: en/facts
stage: stance

rules:
  - id: final-question-mark
    doc: A question mark ends the whole sentence, unless some other mark opens the part that asks.
    stage: repair
    match:
      sign: {upos: PUNCT, form: "?", not: {next: {}}}
      host: {to: sign, not: {via: root}}
      clause: {to: host, via: any+, is: {via: root}}
    unless:
      - host: {via: conj|parataxis, is: clausal}
      - opener: {any: [quotation-mark, {form: [":", ";", "(", "--", "–", "—"]}]}
      - {opener: {form: ¿}, host: {is: clausal}}
    do:
      - attach: {node: sign, to: clause, as: punct}
    examples:
      - tree: "[nsubj it/PRON] sank/VERB [obl [case in] May/PROPN [punct ?]]"
        gives: it; sank in; May [question]
      - tree: "[nsubj it/PRON] sank/VERB [conj [cc but] [nsubj who/PRON] cares/VERB [punct ?]]"
        fires: no
      - tree: "[nsubj we/PRON] read/VERB [obj [punct ``] Why [punct ?]]"
        fires: no
      - tree: "[nsubj it/PRON] sank/VERB [obl [punct --] [case in] May/PROPN [punct ?]]"
        fires: no
      - tree: "[nsubj Ada/PROPN] dijo/VERB [ccomp [punct ¿] llueve [punct ?]]"
        fires: no

  - id: question
    doc: A clause with a question mark asks.
    match:
      clause: {}
      sign: {from: clause, via: punct, form: ["?", "¿", "？", "؟", "??", "???", "????", "?!", "!?", "?!?", "?!!", "??!"]}
    do:
      - scope: {node: clause, kind: question}
    examples:
      - tree: "[aux did] [nsubj it/PRON] land/VERB [punct ?]"
        gives: it; did land [question]

  - id: command
    doc: A clause in the imperative, or with "please", commands.
    match:
      clause:
        is: predicate
        any:
          - Mood: [Imp, Jus, Opt]
          - has: {via: aux, Mood: Imp}
          - has: {via: advmod|discourse, form: {in: request-words}}
    do:
      - scope: {node: clause, kind: command}
    examples:
      - tree: "[nsubj you/PRON] stop/VERB/Mood=Imp [obj it/PRON]"
        gives: you; stop; it [command]
      - tree: "[discourse please/INTJ] [nsubj you/PRON] stop/VERB [obj it/PRON]"
        gives: you; stop; it [command]
      - tree: "[nsubj you/PRON] [aux do/Mood=Imp] stop/VERB [obj it/PRON]"
        gives: you; do stop; it [command]
