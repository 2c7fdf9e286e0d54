version: 1
doc: >
  What makes an antecedent likely. The weights of all that hold are added, and a weight of 1 makes a candidate about
  three times as likely. They are set from what is known of anaphora, and fitted to no corpus.
include: rules/entities/inventory

preferences:
  # Any anaphor
  follows: {doc: An antecedent nearly always comes first., pair: follows, weight: -7}
  predicative: {doc: A predicate noun is no entity of its own., antecedent: predicative, weight: -3}
  conjunct: {doc: One of several conjuncts is seldom taken up alone., antecedent: conjunct, weight: -1.2}
  into-quotation: {doc: The narrator seldom takes up what only a speaker mentioned., pair: into-quotation, weight: -1}

  # How prominent the antecedent is
  subject: {antecedent: subject, weight: 2}
  object: {antecedent: via=obj|iobj, weight: 0.6}
  group: {doc: Parsers find many a false coordination., antecedent: [mention=group, not subject], weight: -0.7}
  named-object: {doc: 'After "Ada met Eva", either may be meant.', anaphor: not mention=dropped,
    antecedent: [via=obj|iobj, mention=name, depth=1], pair: distance=1, weight: 1}
  inside-phrase: {antecedent: [via=nmod|appos|flat, not mention=pronoun, not via=nmod:poss], weight: -0.8}
  possessor: {antecedent: via=nmod:poss|det, weight: 1.2}
  modifier: {doc: The "Acme" of "Acme products"., antecedent: via=compound|amod, weight: -2.5}
  faint: {antecedent: faint, anaphor: not mention=description, weight: -2}
  deep: {doc: Deep inside an earlier sentence., antecedent: [depth=3, mention=name|description|group],
    pair: not distance=0, weight: -0.5}
  main-clause: {antecedent: [depth=0|1, not conjunct], weight: 0.5}
  introduced: {doc: After "Bath is a city" the text goes on about Bath., antecedent: [introduced, mention=name],
    weight: 1.2}
  mentioned-before: {pair: mentions=several, weight: 0.4}
  mentioned-often: {pair: mentions=many, weight: 0.6}

  # Pronouns: how near
  no-antecedent: {doc: The antecedent may be a clause or lie further back., anaphor: not mention=description,
    pair: none, weight: -1}
  crowded: {doc: Long sentences hide candidates that the parser missed., anaphor: [not natural-gender,
    not mention=description],
    pair: [none, crowded], weight: 2.5}
  expletive: {doc: The parser took it for a subject that is nobody., anaphor: via=expl, pair: none, weight: 4.5}
  vague: {anaphor: vague, pair: none, weight: 2.5}
  same-sentence: {anaphor: not mention=description, pair: distance=0, weight: 1.4}
  possessive-in-same-sentence: {anaphor: possessive, pair: distance=0, weight: 1}
  two-back: {anaphor: not mention=description, pair: distance=2, weight: -2.2}
  three-back: {anaphor: not mention=description, pair: distance=3, weight: -3.5}
  four-back: {anaphor: not mention=description, pair: distance=4|far, weight: -4.5}
  nearest: {doc: No other candidate stands between., pair: nearest, weight: 0.6}
  name-just-before: {anaphor: not mention=description, antecedent: mention=name, pair: [nearest, distance=0],
    weight: 0.7}

  # Pronouns: what the text is about
  pronoun-before: {doc: A text goes on with what a pronoun stood for.,
    antecedent: mention=pronoun|dropped, weight: 0.8}
  topic: {doc: The person who is mentioned most., anaphor: not mention=description, pair: [topic, type=person],
    weight: 0.8}
  bare-noun: {doc: A bare singular is often part of a fixed phrase., anaphor: not mention=description,
    antecedent: [concept, constant], weight: -0.5}
  bare-noun-in-phrase: {anaphor: not mention=description, antecedent: [concept, constant, not via=nsubj|obj],
    weight: -1}

  same-pronoun: {doc: One possessive after another mostly has the same owner., anaphor: possessive,
    antecedent: possessive,
    pair: distance=0, weight: 1}
  lead: {doc: An article keeps coming back to its subject., anaphor: [subject, not mention=description,
    not natural-gender],
    pair: lead, weight: 2.5}
  lead-as-owner: {anaphor: [possessive, not natural-gender], pair: [lead, not distance=0], weight: 1}
  likely-topic: {anaphor: not mention=description, pair: [topic, likely-type=person], weight: 0.8}
  owned: {doc: '"Her mother" is seldom what the text goes on about.', anaphor: not mention=description,
    antecedent: owned,
    weight: -0.5}
  speaking-thing: {doc: What speaks is no thing., anaphor: [sentient, not mention=description],
    antecedent: [mention=description, not sentient], pair: not type=person|organisation, weight: -1.5}

  # Pronouns: the sentence's structure
  own-clause: {pair: local-subject, weight: 1.5}
  understood-subject: {doc: The noun of "who" is as good as a subject., antecedent: not subject, pair: local-subject,
    weight: 1.8}
  own-object: {pair: local-object, weight: 2.3}
  object-again: {anaphor: [via=obj, mention=pronoun], antecedent: via=obj, weight: 1}
  earlier-object: {pair: earlier-object, weight: 1.2}
  speaker: {doc: 'As in "Acme said it would".', antecedent: sentient, pair: higher-subject, weight: 0.7}
  first-conjunct: {pair: first-conjunct, weight: 4.5}
  outer-owner: {pair: outer-owner, weight: 3.5}
  higher-clause: {pair: higher-subject, weight: 1}
  cataphor: {doc: 'As in "When she left, Ada sang".', pair: [follows, higher-subject], weight: 4}
  parallel: {doc: Both have the same role with the same word., pair: same-governor, weight: 1}
  unsure-agreement: {doc: Nothing shows the gender of the name., antecedent: mention=name, pair: unsure-agreement,
    weight: -0.4}

  # Descriptions
  new-entity: {doc: A definite description often has no antecedent., anaphor: mention=description, pair: none,
    weight: -1.5}
  same-noun: {pair: [same-noun, not named], weight: 3}
  noun-of-name: {doc: The name was described by this noun., pair: [same-noun, named], weight: 2}
  same-kind: {doc: The name is known to be that of a firm or a city., pair: same-kind, weight: 2}
  only-same-type: {doc: The name may be of another kind., anaphor: mention=description,
    pair: [not same-noun, not same-kind], weight: -1.3}
  other-type: {doc: The parser may have given the name a wrong type., pair: other-type, weight: -1.2}
  not-a-concept: {doc: '"The fever" is one case of it.', anaphor: mention=description, antecedent: concept,
    pair: not named, weight: -4}
  noun-of-lead: {doc: '"The film" in an article on a film.', pair: [lead, same-noun], weight: 2}
  noun-of-lead-far-back: {pair: [lead, same-noun, not distance=0|1], weight: 2}
  description-two-back: {anaphor: mention=description, pair: distance=2, weight: -2.2}
  description-three-back: {anaphor: mention=description, pair: distance=3|4, weight: -2.8}
  description-far-back: {anaphor: mention=description, pair: distance=far, weight: -4.5}
  same-words: {doc: Several words seldom recur by chance., pair: same-words, weight: 1.5}
