version: 1
doc: Subjects that the parser lost, cut short or gave too much.
tested-with: es/conversion/ancora
stage: repairs

patterns:
  verb-without-subject:
    doc: A finite verb in the third person, for which the parser found no subject.
    is: finite
    lacks: [nsubj|csubj|expl:subj, {via: aux|cop, Person: ["1", "2"]}]
    Person: {not: ["1", "2"]}

rules:
  - id: bare-oblique-as-subject
    doc: A noun without a preposition, before a verb without a subject, is its subject.
    match:
      noun:
        via: obl
        side: left
        upos: [NOUN, PROPN]
        lacks: case|mark|cop
        not: [time, {word: {in: circumstance-nouns}}]
      verb: {to: noun, is: verb-without-subject}
    do:
      - relabel: {from: verb, to: noun, as: nsubj}
    examples:
      - tree: "[obl [nummod dos] pilotos] llegan/VERB/VerbForm=Fin"
        edges: llegan -nsubj-> pilotos

  - id: name-after-time
    doc: In "este año Ada ganó" the name is the subject, and no part of the time.
    match:
      name: {via: nmod|appos, side: right, upos: PROPN, lacks: case, not: time}
      period: {to: name, is: time}
      verb: {to: period, via: obl nmod*, after: name, is: verb-without-subject}
    do:
      - attach: {node: name, to: verb, as: nsubj}
    examples:
      - tree: "[obl [det este] año/NOUN [nmod Ada/PROPN]] ganó/VERB/VerbForm=Fin"
        edges: ganó -nsubj-> Ada

  - id: genitive-after-subject
    doc: A phrase with "de" between the subject and its verb goes on with the subject.
    match:
      subject: {via: nsubj, side: left, upos: [NOUN, PROPN]}
      preposition: {just-after: subject, via: case, word: {in: genitive-prepositions}, lacks: fixed}
      phrase: {to: preposition, is: {via: obl, side: left}, word: {not: {in: [adverbial-nouns, connective-nouns]}}}
    do:
      - attach: {node: phrase, to: subject, as: nmod}
    examples:
      - tree: "[nsubj [det el] río] [obl [case de] Lima/PROPN] crece/VERB"
        edges: río -nmod-> Lima

  - id: adverb-before-subject
    doc: An opening "posiblemente" or "también" is about the clause, not about its subject.
    match:
      adverb: {via: advmod, side: left, form: {in: [possibility-words, hearsay-words, connectives]}}
      subject: {to: adverb, upos: [NOUN, PROPN], lacks: conj}
      verb: {to: subject, via: nsubj}
    unless:
      - earlier: {from: subject, via: det, before: adverb}
    do:
      - attach: {node: adverb, to: verb, as: advmod}
    examples:
      - tree: "[nsubj [advmod posiblemente] [det el] río] crece/VERB"
        edges: crece -advmod-> posiblemente
      - tree: "[nsubj [det el] [advmod también] piloto] canta/VERB"
        fires: no

  - id: adjective-as-copula
    doc: A rare word between the subject and the copula is an adjective, and no second copula.
    match:
      word: {via: cop, upos: VERB}
      copula: {just-after: word, via: cop, upos: AUX}
      subject: {just-before: word, via: nsubj, upos: NOUN}
    do:
      - attach: {node: word, to: subject, as: amod}
      - set: {word: {upos: ADJ}}
      - unset: {word: VerbForm}
    examples:
      - tree: "[nsubj [det el] nervio] [cop ciático/VERB] [cop es/AUX] largo/ADJ"
        edges: nervio -amod-> ciático
