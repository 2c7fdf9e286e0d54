version: 1
doc: A preposition becomes the label of the edge to its phrase.
tested-with: en/props
stage: conversions

rules:
  - id: name-of-participle
    doc: The label is `prep_according_to`, although the lemma is "accord".
    match:
      preposition: {via: case, upos: VERB}
    do:
      - set: {preposition: {lemma: "{preposition.word}"}}
    examples:
      - tree: "[nsubj prices] vary/VERB [obl [case according/VERB/accord [fixed to/ADP]] size]"
        edges: vary -prep_according_to-> size

  - id: preposition
    doc: The label has all words of the preposition.
    match:
      head: {}
      noun: {from: head, via: obl|nmod|attr|iobj, has: {via: case, upos: {not: PART}}, not: [{via: "nmod:poss"}, agent]}
    all:
      words: {from: noun, via: "case fixed|case?"}
    do:
      - relabel: {from: head, to: noun, via: obl|nmod|attr|iobj, as: "prep_{words.lemma}"}
    examples:
      - tree: "[nsubj Ada/PROPN] comes/VERB [obl [case from] Austria/PROPN]"
        edges: comes -prep_from-> Austria
      - tree: "[nsubj Ada/PROPN] [cop is] [case in] Graz/PROPN"
        gives: Ada; is; Graz
