version: 1
doc: >
  How many there are of a participant is its event's `amount`, unless the event has one already. The participant
  keeps the number too, since "400 welders" are not "welders".
tested-with: en/events
stage: events

labels:
  - count  # from an event to the number of one of its participants

patterns:
  counted-participant:
    match:
      noun: {}
      verb:
        to: noun
        via: deep-object|deep-subject|deep-oblique
        not: implied
        lacks: [count, {via: deep-object|deep-subject, is: distributive}]
      unless:
        - amount: {from: verb, via: deep-oblique, marks: {role: amount}}

spans:
  quantity:
    doc: A number or a measure with its modifiers, but not what it measures.
    take: all
    skip:
      - case|cc|conj|acl|appos
      - {via: punct, not: hyphen}
      - {via: nmod, side: right, any: [{has: case}, {Case: Gen}]}
      - {via: det, Definite: Def}
    then: inner-phrase

rules:
  - id: number-of-participant
    doc: A number before a plural noun.
    match:
      number: {via: nummod, upos: NUM, side: left, not: [{entity: date}, {previous: {upos: NUM}}, {next: {upos: NUM}}]}
      noun: {to: number, via: nummod, upos: NOUN, Number: Plur, word: {not: {in: quantity-nouns}},
        not: [definite, distributive, time], lacks: {via: conj, is: distributive}}
    use: counted-participant
    do:
      - link: {from: verb, to: number, as: count}
    examples:
      - tree: "[nsubj Acme] employs [obj [nummod 400] welders/NOUN/Number=Plur]"
        gives: {subject: Acme, relation: employs, object: 400 welders, amount: 400}
      - tree: "[nsubj Acme] bought [obj [nummod 4] ships/NOUN/Number=Plur] [obl [case for] $/SYM [nummod 9]]"
        fires: no

  - id: share-of-participant
    doc: A share or a measure with "of".
    before: number-of-participant
    match:
      noun: {has: {via: nmod, side: right, is: genitive}, any: [sum-or-measure, numeral, {word: {in: fraction-nouns}}]}
    use: counted-participant
    unless:
      - noun: {upos: NUM, lacks: advmod|nummod|compound, form: {regex: "[^0-9]+"}}
      - noun: {via: attr, is: definite}
    do:
      - link: {from: verb, to: noun, as: count}
    examples:
      - tree: "[nsubj Acme] owns [obj [nummod 40] %/SYM [nmod [case of] Zenith/PROPN]]"
        gives: {subject: Acme, relation: owns, object: 40 % of Zenith, amount: 40 %}
      - tree: "[nsubj Acme] owns [obj half [nmod [case of] Zenith/PROPN]]"
        gives: {subject: Acme, relation: owns, object: half of Zenith, amount: half}
      - tree: "[nsubj Acme] owns [obj [advmod about] ten/NUM [nmod [case of] them/PRON]]"
        gives: {subject: Acme, relation: owns, object: about ten of them, amount: about ten}
      - tree: "[nsubj Acme] owns [obj one/NUM [nmod [case of] them/PRON]]"
        fires: no
      - tree: "[nsubj Ada] [cop was] [det the] fifth/NOUN [nmod [case of] them/PRON]"
        fires: no
      - tree: "[nsubj Acme] emits [obj [nummod 2] tons/NOUN/ton [nmod [case of] soot]]"
        gives: {subject: Acme, relation: emits, object: 2 tons of soot, amount: 2 tons}
      - tree: "[nsubj Acme/PROPN] besitzt/VERB [obj [nummod 40] Prozent [nmod [det der] Aktien/Case=Gen]]"
        tested-with: de/events
        gives: {subject: Acme, relation: besitzt, object: 40 Prozent der Aktien, amount: 40 Prozent}

  - id: size-of-participant
    doc: An amount after "of".
    match:
      size: {via: nmod, is: sum-or-measure, has: {via: case, word: {in: genitive-prepositions}}}
      noun: {to: size, via: nmod, upos: NOUN, not: sum-or-measure}
    use: counted-participant
    do:
      - link: {from: verb, to: size, as: count}
    examples:
      - tree: "[nsubj Acme] paid [obj [det a] fine [nmod [case of] $/SYM [nummod 9]]]"
        gives: {subject: Acme, relation: paid, object: a fine of $ 9, amount: $ 9}

lexicons:
  fraction-nouns:
    doc: half, third, hundreds
    words: []
