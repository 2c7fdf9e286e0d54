version: 1
doc: >
  What makes an antecedent likely. The weights of all that hold are added, and a weight of 1 makes a candidate about
  three times as likely. They are set from what is known of anaphora, and fitted to no corpus.
include: rules/entities/inventory

preferences:
  # Any anaphor
  follows: {doc: An antecedent nearly always comes first., pair: follows, weight: -6}
  predicative: {doc: A predicate noun is no entity of its own., antecedent: predicative, weight: -4}
  conjunct: {doc: One of several conjuncts is seldom taken up alone., antecedent: coordinated, weight: -1.5}

  # Pronouns: how near
  no-antecedent: {doc: The antecedent may be a clause or lie further back., anaphor: not mention=description, pair: none, weight: -1}
  same-sentence: {anaphor: not mention=description, pair: distance=0, weight: 1.2}
  two-back: {anaphor: not mention=description, pair: distance=2, weight: -1.8}
  three-back: {anaphor: not mention=description, pair: distance=3, weight: -3}
  four-back: {anaphor: not mention=description, pair: distance=4, weight: -4}
  nearest: {doc: No other candidate stands between., pair: nearest, weight: 0.5}

  # Pronouns: how prominent
  subject: {antecedent: via=nsubj, weight: 2}
  object: {antecedent: via=obj|iobj, weight: 0.6}
  inside-phrase: {antecedent: [via=nmod|conj|appos|flat, not mention=pronoun, not via=nmod:poss], weight: -0.8}
  possessor: {antecedent: via=nmod:poss, weight: 0.8}
  modifier: {doc: The "Acme" of "Acme products"., antecedent: via=compound|amod, weight: -2.5}
  main-clause: {antecedent: depth=0|1, weight: 0.5}
  pronoun-before: {doc: A pronoun goes on with what a pronoun stood for., anaphor: not mention=description,
    antecedent: mention=pronoun|dropped, weight: 1}
  mentioned-before: {pair: mentions=several, weight: 0.4}
  mentioned-often: {pair: mentions=many, weight: 0.8}
  bare-noun: {doc: A bare singular is often part of a fixed phrase., anaphor: not mention=description,
    antecedent: [concept, constant, not via=nsubj], weight: -1}

  # Pronouns: the sentence's structure
  own-clause: {doc: A possessive mostly belongs to the subject of its clause., pair: local-subject, weight: 2}
  higher-clause: {pair: higher-subject, weight: 0.8}
  cataphor: {doc: 'As in "When she left, Ada sang".', pair: [follows, higher-subject], weight: 3.5}
  possessive-cataphor: {doc: 'As in "In her book, Ada says so".', pair: [follows, local-subject], weight: 4}
  parallel: {doc: Both have the same role with the same word., pair: same-governor, weight: 1}
  unsure-agreement: {doc: Nothing shows the gender of the name., antecedent: mention=name, pair: unsure-agreement, weight: -0.4}

  # Descriptions
  new-entity: {doc: A definite description often has no antecedent., anaphor: mention=description, pair: none, weight: -1}
  same-noun: {pair: [same-noun, not named], weight: 3}
  noun-of-name: {doc: The name was described by this noun., pair: [same-noun, named], weight: 2}
  same-kind: {doc: The name is known to be that of a firm or a city., pair: same-kind, weight: 2}
  only-same-type: {doc: The name may be of another kind., anaphor: mention=description, pair: [not same-noun, not same-kind, not none],
    weight: -1.3}
  more-words: {doc: '"The red car" is not "a car" of before.', pair: more-words, weight: -5}
  description-two-back: {anaphor: mention=description, pair: distance=2, weight: -1.8}
  description-three-back: {anaphor: mention=description, pair: distance=3|4, weight: -2.5}
  description-far-back: {anaphor: mention=description, pair: distance=far, weight: -3}
