version: 1
doc: Facts that no verb states. The sentence presupposes them, so they are asserted wherever it mentions them.
tested-with: en/facts
include: rules/propositions/nominal-relations

spans:
  proper-name:
    doc: A name without its titles.
    take: [flat, {via: punct, is: hyphen}]
  possession:
    doc: A noun with the words that say what kind it is.
    take: [amod|compound|nummod|flat, {via: punct, is: hyphen}]
    then: subtree

rules:
  - id: apposition
    doc: A description after a name or a definite phrase.
    match:
      description: {via: described-as}
      noun: {to: description, via: described-as, has: {via: appos, same: description}}
    emit:
      subject: {antecedent: noun}
      relation: "{noun.form-of-be}"
      lemma: "{added-lemmas[is]}"
      object: {argument: description}
      implicit: yes
    examples:
      - tree: "[nsubj Ada/PROPN [appos [punct ,] [det a] pilot]] sang/VERB"
        gives: Ada; is; a pilot

  - id: name-in-apposition
    doc: A name after its description.
    match:
      description: {via: described-as}
      name: {to: description, via: described-as, after: description, under: {via: appos|flat|nmod, same: description}}
    all:
      rest: {from: description, via: flat, after: name}
    emit:
      subject: {argument: [name, rest]}
      relation: "{name.form-of-be}"
      lemma: "{added-lemmas[is]}"
      object: {antecedent: description, without: [name, rest], before: name}
      implicit: yes
    examples:
      - tree: "[nsubj [det the] pilot [appos [punct ,] Ada/PROPN]] sang/VERB"
        gives: Ada; is; the pilot

  - id: title
    doc: An office or a trade before a name.
    match:
      title: {via: described-as}
      name: {to: title, via: described-as, has: {via: compound|nmod, same: title}}
    all:
      modifiers: {from: name, via: amod|compound|punct, before: title}
    emit:
      subject: {proper-name: name}
      relation: "{name.form-of-be}"
      lemma: "{added-lemmas[is]}"
      object: {subtree: [title, modifiers]}
      implicit: yes
    examples:
      - tree: "[nsubj [compound Senator/PROPN] Ada/PROPN] sang/VERB"
        gives: Ada; is; Senator
      - tree: "[amod former] [compound Senator/PROPN] Ada/PROPN"
        gives: Ada; is; former Senator

  - id: possessive
    doc: A possessor and the thing that it has.
    match:
      thing: {via: owns}
      owner: {to: thing, via: owns}
    emit:
      subject: {argument: owner}
      relation: "{owner.form-of-have}"
      lemma: "{added-lemmas[has]}"
      object: {possession: thing}
      implicit: yes
    examples:
      - tree: "[nsubj [nmod:poss Ada/PROPN [case 's/PART]] plane] landed/VERB"
        gives: Ada; has; plane
      - tree: "[nmod:poss [det the] twins/NOUN/Number=Plur [case '/PART]] house/NOUN"
        gives: the twins; have; house

  - id: place-of-name
    doc: A name and the place where the thing is.
    match:
      place: {via: located-in}
      name: {to: place, via: located-in}
      preposition: {from: place, via: case, form: {in: place-prepositions}}
    emit:
      subject: {antecedent: name, before: preposition}
      relation: ["{name.form-of-be}", {word: preposition}]
      lemma: "{added-lemmas[is]} {preposition.lemma}"
      object: {argument: place}
      implicit: yes
    examples:
      - tree: "[compound Harvard/PROPN] College/PROPN [nmod [case in] Cambridge/PROPN]"
        gives: Harvard College; is in; Cambridge
