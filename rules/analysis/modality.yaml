version: 1
doc: Which clauses are said to be possible or necessary.
tested-with: en/analysis
stage: polarity

rules:
  - id: conditional-mood
    doc: What is said in the conditional or the potential mood is only possible.
    match:
      verb: {is: predicate, any: [{Mood: [Cnd, Pot]}, {has: {via: aux, Mood: [Cnd, Pot]}}]}
    do:
      - set: {verb: {modality: possible}}
    examples:
      - tree: "[nsubj Ada/PROPN] chanterait/VERB/Mood=Cnd"
        marks: {chanterait: modality=possible}
      - tree: "[nsubj Ada/PROPN] [aux aurait/Mood=Cnd] chanté/VERB"
        marks: {chanté: modality=possible}

  - id: necessitative-mood
    doc: Some languages have a mood for "must".
    match:
      verb: {Mood: Nec}
    do:
      - set: {verb: {modality: necessary}}
    examples:
      - tree: "[nsubj Ada/PROPN] gitmeli/VERB/Mood=Nec"
        marks: {gitmeli: modality=necessary}

  - id: necessity
    doc: An auxiliary or an adverb such as "must" makes its clause necessary.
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
    doc: One such as "may" or "perhaps" makes it possible.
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
    doc: The same holds for "able to" or "likely to".
    match:
      verb: {has: xcomp|ccomp, marks: {sense: {in: possibility-words}}}
    do:
      - set: {verb: {modality: possible}}
    examples:
      - tree: "[nsubj cats] [cop are] able/ADJ [xcomp [mark to/PART] swim]"
        marks: {are: modality=possible}
