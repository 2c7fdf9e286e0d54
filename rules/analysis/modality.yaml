version: 1
doc: Which clauses are said to be possible or necessary.
tested-with: en/analysis
stage: polarity

rules:
  - id: conditional-mood
    match:
      verb: {is: predicate, any: [{Mood: [Cnd, Pot]}, {has: {via: aux, Mood: [Cnd, Pot]}}]}
    do:
      - set: {verb: {modality: possible}}
    examples:
      - tree: "[nsubj Ada/PROPN] chanterait/VERB/Mood=Cnd"
        marks: {chanterait: modality=possible}

  - id: necessitative-mood
    match:
      verb: {Mood: Nec}
    do:
      - set: {verb: {modality: necessary}}
    examples:
      - tree: "[nsubj Ada/PROPN] gitmeli/VERB/Mood=Nec"
        marks: {gitmeli: modality=necessary}

  - id: necessity
    match:
      verb: {is: predicate}
      word: {from: verb, via: aux|advmod, word: {in: necessity-words}}
    do:
      - set: {verb: {modality: necessary}}
      - mark: {word: marker}
    examples:
      - tree: "[nsubj cats] [aux must] eat/VERB"
        marks: {eat: modality=necessary}

  - id: possibility
    match:
      verb: {is: predicate}
      word: {from: verb, via: aux|advmod, word: {in: possibility-words}}
    do:
      - set: {verb: {modality: possible}}
      - mark: {word: marker}
    examples:
      - tree: "[nsubj cats] [aux may] swim/VERB"
        marks: {swim: modality=possible}

  - id: verb-of-necessity
    doc: A modal may be a full verb or an adjective that governs the clause.
    match:
      verb: {has: xcomp|ccomp, marks: {sense: {in: necessity-words}}}
    do:
      - set: {verb: {modality: necessary}}
    examples:
      - tree: "[nsubj cats] need/VERB [xcomp [mark to/PART] eat]"
        marks: {need: modality=necessary}

  - id: verb-of-possibility
    match:
      verb: {has: xcomp|ccomp, marks: {sense: {in: possibility-words}}}
    do:
      - set: {verb: {modality: possible}}
    examples:
      - tree: "[nsubj cats] [cop are] able/ADJ [xcomp [mark to/PART] swim]"
        marks: {are: modality=possible}
