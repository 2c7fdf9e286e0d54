version: 1
doc: >
  Appositions, titles, possessives and "Harvard in Cambridge" are those of `rules/propositions/implicit`.
  This adds the name with "of".
tested-with: en/stanford

lexicons:
  institution-nouns: []  # begin a name that goes on with "of": bank, university

rules:
  - id: origin-of-name
    doc: A proper noun stands in for a named entity, so a name with an article, as most institutions have, is left alone.
    match:
      name:
        upos: PROPN
        is: referring
        lacks: det|amod|compound|conj|nmod:poss
        word: {not: {in: [institution-nouns, titles, months]}}
      place: {from: name, via: nmod, upos: PROPN, side: right, lacks: conj, word: {not: {in: months}}}
      preposition: {from: place, via: case, form: {in: genitive-prepositions}}
    emit:
      subject: {proper-name: name}
      relation: ["{added-words[is]}", {word: preposition}]
      lemma: "{added-lemmas[is]} {preposition.lemma}"
      object: {argument: place}
      implicit: yes
    examples:
      - tree: "[nsubj Obama/PROPN [nmod [case of] Chicago/PROPN]] spoke/VERB"
        gives: Obama; is of; Chicago
