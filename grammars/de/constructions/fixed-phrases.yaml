version: 1
doc: Fixed phrases that have an article or a pronoun in them, which the shared rules leave alone.
tested-with: de/facts
stage: repair

rules:
  - id: hedging-phrase
    doc: As "in der Regel" or "zum Teil".
    match:
      noun: {via: obl, form: {in: hedging-nouns}, has: {via: case, lemma: [in, zu]}, lacks: nmod|amod|acl|conj}
      verb: {to: noun}
    do:
      - relabel: {from: verb, to: noun, as: advmod}
      - mark: {noun: marker}
    examples:
      - tree: "[nsubj Ada/PROPN] trinkt/VERB [obl [case in] [det der] Regel] [obj Tee]"
        gives: Ada; trinkt in der Regel; Tee

  - id: focusing-phrase
    doc: As "vor allem" or "unter anderem".
    match:
      pronoun: {via: obl|nmod|conj, form: [allem, anderem], has: {via: case, form: [vor, unter]}, lacks: nmod|acl}
      head: {to: pronoun}
    do:
      - relabel: {from: head, to: pronoun, as: discourse}
      - mark: {pronoun: connective}
    examples:
      - tree: "[nsubj Ada/PROPN] trinkt/VERB [obl [case vor] allem/PRON] [obj Tee]"
        gives: Ada; trinkt; Tee

  - id: light-verb-with-article
    doc: As "zur Verfügung stellen" or "in der Lage sein".
    after: clause-of-noun
    match:
      noun: {via: obl, form: {in: phrasal-nouns}, has: det, lacks: amod|conj}
      preposition: {from: noun, via: case, lemma: [zu, in]}
      verb: {to: noun, any: [{lemma: {in: light-verbs}}, {lemma: sein}]}
    unless:
      - genitive: {from: noun, via: nmod, lacks: case}
    all:
      obliques: {from: noun, via: nmod}
      clauses: {from: noun, via: acl, is: infinitive}
    do:
      - relabel: {from: verb, to: noun, as: "compound:lvc"}
      - attach: {node: obliques, to: verb, as: obl}
      - attach: {node: clauses, to: verb, as: xcomp}
      - set: {verb: {lemma: "{verb.lemma} {noun.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] stellt/VERB/stellen [obj Geld] [obl [case zu] [det der] Verfügung]"
        gives: Ada; stellt zu der Verfügung; Geld

  - id: reflexive-phrase
    doc: As "nach sich ziehen" or "mit sich bringen".
    match:
      pronoun: {via: obl, form: sich, has: case, lacks: advmod|conj}
      verb: {to: pronoun, upos: VERB}
    do:
      - relabel: {from: verb, to: pronoun, as: "compound:lvc"}
    examples:
      - tree: "[nsubj Betrug] zieht/VERB [obj Strafen] [obl [case nach] sich/PRON]"
        gives: Betrug; zieht nach sich; Strafen
