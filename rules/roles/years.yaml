version: 1
doc: 'The year of a work or an event, as in "a 1936 film" and "Emma (1815)".'
tested-with: en/events
stage: roles

labels:
  - dated  # from a name to its year

lexicons:
  year-nouns:
    doc: year
    words: []
  work-nouns:
    doc: film, novel, album
    words: []

rules:
  - id: number-of-year
    doc: '"The year 1998" is 1998.'
    match:
      noun: {lemma: {in: year-nouns}, Number: {not: Plur}, lacks: conj|amod}
      year: {just-after: noun, from: noun, via: nmod|appos|nummod|flat|compound, is: year-number, lacks: conj}
    do:
      - relabel: {from: noun, to: year, as: appos}
      - mark: {year: naming}
    examples:
      - tree: "[nsubj Ada] left [obl [case in] [det the] year [nummod 1998]]"
        gives: {subject: Ada, relation: left, time: 1998}

  - id: year-before-noun
    doc: '"A 1936 film" dates from that year.'
    match:
      year: {via: nummod|compound|nmod|amod, side: left, is: [year-number, date], lacks: any}
      noun: {to: year, word: {in: work-nouns}}
      copula: {to: noun, via: deep-object, is: copula, not: downward}
      work: {from: copula, via: deep-subject}
    do:
      - add: {node: verb, upos: VERB, before: year}
      - link: {from: verb, to: work, as: deep-subject}
      - link: {from: verb, to: year, as: dated}
      - link: {from: verb, to: copula, as: status}
    examples:
      - tree: "[nsubj Rain] [cop is] [det a] [nummod 1932] film/NOUN"
        gives: [Rain; dates from; 1932, Rain; is; a 1932 film]

  - id: year-after-name
    doc: So does a work whose name has only a year in brackets.
    use: bracket-after-name
    match:
      year: {just-after: opening, just-before: closing, is: [year-number, date]}
      work: {to: name, via: nmod*}
    any:
      - work: {entity: other}
      - work: {same: name, has: {via: described-as, word: {in: work-nouns}}}
    unless:
      - whole: {to: work, via: nmod, entity: other}
      - {work: {besides: name}, name: {entity: {not: other}}}
    do:
      - add: {node: verb, upos: VERB, before: year}
      - link: {from: verb, to: work, as: deep-subject}
      - link: {from: verb, to: year, as: dated}
      - mark: {year: promoted, opening: promoted, closing: promoted}
    examples:
      - tree: "[nsubj Emma/PROPN/entity=other [punct (] [nmod 1815/NUM] [punct )]] sold/VERB"
        gives: [Emma; dates from; 1815, Emma; sold]
      - tree: "[nsubj [det The] novel [appos Emma/PROPN [punct (] [nmod 1815/NUM] [punct )]]] sold/VERB"
        gives: Emma; dates from; 1815
      - tree: >
          [nsubj [det The] Edict/PROPN/entity=other
          [nmod [case of] Nantes/PROPN/entity=other [punct (] [nmod 1598/NUM] [punct )]]] held
        gives: The Edict of Nantes; dates from; 1598
        never: Nantes; dates from; 1598
      - tree: "[nsubj Life/PROPN/entity=other [nmod [case by] Roth/PROPN [punct (] [nmod 1598/NUM] [punct )]]] sold"
        fires: no

  - id: implied-dating
    doc: The year is the time of an implied event.
    match:
      year: {via: dated}
      verb: {to: year, via: dated}
    do:
      - set: {verb: {wording: "{implied-wordings[dated]}", action: "{implied-actions[dated]}"}}
      - mark: {verb: [event, implied]}
      - link: {from: verb, to: year, as: deep-oblique}
    examples:
      - tree: "[nsubj Rain] [cop is] [det a] [nummod 1932] film/NOUN"
        gives: {lemma: date from, subject: Rain, time: 1932}
