version: 1
doc: Clauses that ask or command, and so state nothing.
tested-with: en/facts
stage: stance

patterns:
  asking:
    doc: A clause with a question word, or with an auxiliary straight before its subject.
    any:
      - has: {via: nsubj|obj|obl|advmod, side: left, any: [{PronType: Int}, {has: {via: det|advmod, PronType: Int}}]}
      - has: {via: aux|cop, side: left, next: {any: [{via: nsubj}, {under: {is: {via: nsubj}}}]}}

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

  - id: question-after-statement
    doc: In "I have a map, can you read it?" only the last clause has the words or the order of a question.
    stage: repair
    match:
      sign: {upos: PUNCT, form: "?"}
      first: {to: sign, is: {via: root|conj}, has: {via: nsubj, side: left}, not: asking}
      last: {from: first, via: conj|parataxis, before: sign, is: [clausal, asking], upos: {not: AUX}}
    do:
      - attach: {node: sign, to: last, as: punct}
    examples:
      - tree: >-
          [nsubj I/PRON] have/VERB [obj maps] [parataxis [punct ,] [aux can] [nsubj you/PRON] read [obj them/PRON]]
          [punct ?]
        gives: ["I; have; maps", "you; can read; them [question]"]
      - tree: "[nsubj I/PRON] have/VERB [obj maps] [conj [cc but] [nsubj who/PRON/PronType=Int] cares/VERB] [punct ?]"
        gives: I; have; maps
      - tree: >-
          [nsubj I/PRON] have/VERB [obj maps] [conj [cc but] [nsubj [det which/PronType=Int] road] ends/VERB] [punct ?]
        gives: I; have; maps
      - tree: >-
          [nsubj I/PRON] have/VERB [obj maps] [parataxis [punct ,] [aux can] [nsubj [det the] pilot] read] [punct ?]
        gives: I; have; maps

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

  - id: statement-beside-command
    doc: In "take a map, the roads are bad" or "because the roads are bad" the second clause commands nothing.
    before: conditional-clause
    match:
      clause:
        is: predicate
        has: {via: nsubj, shared: no}
        Mood: {not: Imp}
        not: [non-finite, subjunctive, future-clause, {marks: {modality: present}}]
      command:
        to: clause
        via: parataxis|advcl|conj
        Mood: Imp
        is: {via: root}
        marks: {sense: {not: {in: [belief-words, speech-words]}}}
    any:
      - clause: {via: parataxis, side: right, lacks: [mark, {via: punct, is: quotation-mark}], not: frame}
      - clause: {has: {via: mark|cc, word: {in: [causal-markers, corrective-conjunctions]}}}
    unless:
      - command: {has: {via: advcl, is: condition}}
    do:
      - mark: {clause: presupposed}
    examples:
      - tree: "take/VERB/Mood=Imp [obj maps] [parataxis [punct ,] [nsubj roads] wind]"
        gives: roads; wind
      - tree: "take/VERB/Mood=Imp [obj maps] [advcl [mark because] [nsubj roads] wind]"
        gives: roads; wind
      - tree: "take/VERB/Mood=Imp [obj maps] [parataxis [punct ,] [nsubj you/PRON] [aux will] win]"
        gives: you; will win [command]
        fires: no
      - tree: "[advcl [mark if] [nsubj it/PRON] beeps] run/VERB/Mood=Imp [parataxis [punct ,] [nsubj it/PRON] burns]"
        fires: no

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
