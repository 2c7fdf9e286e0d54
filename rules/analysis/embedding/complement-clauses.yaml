version: 1
doc: What a verb or an adjective says of the clause that it governs.
tested-with: en/facts
stage: embedding

patterns:
  complement:
    doc: A complement clause and its governor.
    match:
      clause: {is: predicate}
      governor: {to: clause, via: ccomp|xcomp|csubj, shared: no}
  quotation:
    doc: Somebody's own words, which even "she recalls" does not vouch for.
    via: ccomp
    lacks: mark
    any: [{side: left}, {has: {via: punct, side: left, is: quotation-mark}}]
  reported:
    doc: A complement, or a quotation that follows its verb of saying.
    match:
      clause: {is: predicate, not: {is: frame, side: right, lacks: {via: punct, form: ":"}}}
      governor: {to: clause, via: ccomp|xcomp|csubj|parataxis, shared: no}
      unless:  # a semicolon ends the clause of a verb that reports nothing before it
        - clause: {via: parataxis, is: after-semicolon}
          governor: {lacks: ccomp}

rules:
  - id: embedded-question
    doc: A clause that opens with "whether" or "who", or follows "wonder", asks and states nothing.
    use: complement
    any:
      - marker: {from: clause, via: mark, word: {in: question-markers}}
      - governor: {marks: {sense: {in: question-words}}}
        clause: {via: ccomp}
      - word: {from: clause, via: "nsubj|obj|obl|advmod|attr det|advmod?", PronType: Int}
        clause: {via: ccomp|xcomp}
    do:
      - scope: {node: clause, under: governor, kind: question, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] know/VERB [ccomp [mark whether] [nsubj it/PRON] landed]"
        gives: it; landed [question]
      - tree: "[nsubj we/PRON] wonder/VERB [ccomp [nsubj it/PRON] landed]"
        gives: it; landed [question]
      - tree: "[nsubj we/PRON] know/VERB [ccomp [advmod why/ADV/PronType=Int] [nsubj it/PRON] landed]"
        gives: it; landed [question]

  - id: factive-complement
    doc: Who knows or regrets something takes it for true.
    use: complement
    match:
      governor: {marks: {sense: {in: factive-words}}, not: nonveridical}
    unless:
      - {clause: {via: xcomp}, governor: {is: passive}}
      - clause: {is: quotation}
    do:
      - scope: {node: clause, under: governor}
    examples:
      - tree: "[nsubj we/PRON] know/VERB [ccomp [mark that] [nsubj it/PRON] landed]"
        gives: it; landed
      - tree: "[nsubj:pass Bo/PROPN] [aux:pass is] known/VERB/know [xcomp [mark to/PART] lie]"
        fires: no
      - tree: "[nsubj she/PRON] recalls/VERB/recall [ccomp [punct “] [nsubj it/PRON] sank [punct ”]]"
        fires: no

  - id: denied-complement
    doc: What somebody denies, doubts or avoids is not stated.
    use: reported
    match:
      governor: {marks: {sense: {in: [denial-words, avoidance-words]}}}
    do:
      - scope: {node: clause, under: governor, kind: denial, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] deny/VERB [ccomp [mark that] [nsubj it/PRON] landed]"
        gives: it; landed [denial]

  - id: commanded-complement
    doc: What is demanded need not happen. With an indicative, "insist" and "tell" only report.
    use: complement
    match:
      governor: {marks: {sense: {in: command-words}}}
    unless:
      - {clause: {not: [non-finite, subjunctive]}, governor: {marks: {sense: {in: speech-words}}}}
    do:
      - scope: {node: clause, under: governor, kind: command, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] demand/VERB [ccomp [mark that] [nsubj it/PRON] land]"
        gives: it; land [command]
      - tree: "[nsubj we/PRON] insist/VERB [ccomp [mark that] [nsubj it/PRON] landed]"
        gives: it; landed [attribution]
        fires: no

  - id: reported-complement
    doc: What somebody says is theirs to vouch for.
    use: reported
    any:
      - governor: {marks: {sense: {in: speech-words}}}
      - {governor: {marks: {sense: {in: factive-words}}}, clause: {is: quotation}}
    do:
      - scope: {node: clause, under: governor, kind: attribution, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] say/VERB [ccomp [mark that] [nsubj it/PRON] landed]"
        gives: it; landed [attribution]
      - tree: "[ccomp [nsubj it/PRON] sank/VERB] [nsubj she/PRON] recalls/VERB/recall"
        gives: it; sank [attribution]

  - id: believed-complement
    doc: What somebody thinks or hopes need not be so.
    use: reported
    match:
      governor: {marks: {sense: {in: belief-words}}}
    do:
      - scope: {node: clause, under: governor, kind: belief, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] think/VERB [ccomp [mark that] [nsubj it/PRON] landed]"
        gives: it; landed [belief]

  - id: intended-complement
    doc: Nor need what they want or plan.
    use: complement
    match:
      governor: {marks: {sense: {in: intention-words}}}
    do:
      - scope: {node: clause, under: governor, kind: intention, text: {source: governor}}
    examples:
      - tree: "[nsubj we/PRON] intend/VERB [ccomp [mark that] [nsubj it/PRON] land]"
        gives: it; land [intention]
