version: 1
doc: Words that say how many of the subject are meant, and must stay with it.
tested-with: en/analysis
stage: repair

rules:
  - id: quantifier-of-subject
    doc: The first word of "not all cats" or "hardly ten cats" belongs to the subject, wherever the parser hung it.
    match:
      adverb: {via: advmod, side: left, lacks: any, word: {in: [negators, downward-words]}}
      verb: {to: adverb, is: clausal}
      subject: {from: verb, via: nsubj, after: adverb, before: verb}
      start: {from: subject, via: "case|det|nummod det?", just-after: adverb, not: {Definite: Def}}
    do:
      - attach: {node: adverb, to: subject, as: advmod}
    examples:
      - tree: "[advmod not] [nsubj [det all] cats] swim/VERB"
        edges: cats -advmod-> not

  - id: preposition-of-amount
    doc: A preposition on a subject is part of its amount, as in "up to ten cats".
    match:
      preposition: {via: case, side: left}
      subject:
        to: preposition
        is: {via: nsubj}
        any: [{has: {via: nummod, after: preposition}}, {has: {via: advmod, word: {in: downward-words}}}]
    do:
      - relabel: {from: subject, to: preposition, as: advmod}
    examples:
      - tree: "[nsubj [case over] [nummod ten] cats] swim/VERB"
        edges: cats -advmod-> over
      - tree: "[nsubj [case under] [advmod barely] half] voted/VERB"
        edges: half -advmod-> under
