version: 1
doc: >
  A prepositional phrase on an argument becomes an argument itself, so that both are short: (Ada; received; a degree;
  from: Yale). Parsers mistake the one attachment for the other in any case.
tested-with: en/events
stage: roles

lexicons:
  end-prepositions:
    doc: to, until
    words: []

patterns:
  divisible:
    doc: A noun that names something without its modifier. A date, an amount or a quotation does not.
    upos: NOUN
    word: {not: {in: [quantity-nouns, collective-nouns]}}
    not: [opens-quotation, date, sum-or-measure, quantified, collective, nominalised]
    any: [{via: deep-oblique}, {lacks: conj, not: distributive}]
  promotable:
    doc: A phrase after a noun that is no part of the noun's name.
    has: {via: case, side: left, word: {not: {in: [genitive-prepositions, exceptive-prepositions, example-prepositions]}}}
    not: [excluded, information-source, promoted, bare-noun]
  bare-noun:
    doc: A singular with no article or modifier, which is often part of a term. "Face to face", "a degree in law".
    upos: NOUN
    Number: Sing
    lacks: {via: {not: [case, punct]}}
    entity: absent

rules:
  - id: modifier-of-argument
    doc: Only the last phrases of the argument are taken, so that the words keep their order.
    match:
      verb: {is: event, not: [downward, nominalised]}
      noun: {from: verb, via: deep-object|deep-oblique, is: divisible, not: {via: nsubj}}
      modifier: {from: noun, via: nmod, side: right, is: promotable}
    unless:
      - later: {from: noun, via: nmod|acl, after: modifier, not: [promotable, omissible]}
      - {noun: {is: ranked}, verb: {not: copula}}
      # What happened "since its founding in 1857" did not happen in 1857.
      - {noun: {is: definite}, modifier: {is: date}}
      - noun: {has: {via: case, word: {in: presupposing-prepositions}}}
      - modifier: {is: restrictive}
        noun: {not: ranked, word: {not: {in: relational-nouns}}}
      # Who opposed "the war in Gaul" did not oppose it in Gaul.
      - noun: {is: definite}
        modifier: {is: proper-name, has: {via: case, word: {in: locating-prepositions}}}
        verb: {marks: {sense: {in: [attitude-verbs, speech-words, belief-words, intention-words, avoidance-words]}}}
    do:
      - link: {from: verb, to: modifier, as: deep-oblique}
      - mark: {modifier: lifted}
    examples:
      - tree: "[nsubj Ada] received [obj [det a] degree [nmod [case from] Yale/PROPN]]"
        gives: {subject: Ada, relation: received, object: a degree, from: Yale}
      - tree: >
          [nsubj Ada] spoke [obl [case at] [det a] fair [nmod [case in] Rome/PROPN] [conj [cc and] [det a] school/NOUN]]
        gives: Ada; spoke; at a fair; in Rome; at a school
      - tree: "[nsubj Ada] sold [obj [det a] map [nmod [case with] roads] [nmod [case of] Peru/PROPN]]"
        fires: no
      - tree: "[nsubj Ada] sold [obj [det the] [amod first] map [nmod [case with] roads]]"
        fires: no
      - tree: "[nsubj Ada] described [obj [det the] flood [nmod [case in] 1990/NUM]]"
        fires: no
      - tree: "[nsubj Ada] left [obl [case after] [det a] flood [nmod [case in] Rome/PROPN]]"
        fires: no
      - tree: "[nsubj Ada] banned/VERB/ban [obj cars [nmod [case with] horns]]"
        fires: no
      - tree: "[nsubj Ada] reported/VERB/report [obj [det the] war [nmod [case in] Gaul/PROPN]]"
        fires: no

  - id: circumstance-of-name
    doc: A date or a price after a name or an amount says nothing of that, wherever the parser hung it.
    match:
      phrase: {via: nmod, side: right, is: stray, any: [date, sum-or-measure]}
      verb: {to: phrase, via: deep-object|deep-oblique nmod+, is: event, not: [downward, nominalised]}
      noun: {to: phrase, via: nmod, any: [{via: deep-object|deep-oblique}, {is: stray}], not: {via: nsubj}}
    do:
      - link: {from: verb, to: phrase, as: deep-oblique}
      - mark: {phrase: lifted}
    examples:
      - tree: "[nsubj Acme] bought [obj Zenith/PROPN [nmod [case for] $/SYM [nummod 3] [nmod [case in] 2019/NUM]]]"
        gives: {subject: Acme, relation: bought, object: Zenith, amount: $ 3, time: 2019}

  - id: end-of-period
    doc: '"From 1830 to 1846" is a beginning and an end.'
    match:
      end: {via: nmod, side: right, is: date, has: {via: case, side: left, word: {in: end-prepositions}}}
      start: {to: end, via: nmod, is: date, has: case}
      verb: {to: start, via: deep-oblique, not: downward}
    do:
      - link: {from: verb, to: end, as: deep-oblique}
      - mark: {end: lifted}
    examples:
      - tree: "[nsubj Ada] ruled [obl [case from] 1830/NUM [nmod [case to] 1846/NUM]]"
        gives: {subject: Ada, relation: ruled, from: 1830, to: 1846}

  - id: lifted-modifier
    doc: The noun is spelt without it.
    match:
      modifier: {is: lifted}
    do:
      - mark: {modifier: promoted}
    examples:
      - tree: "[nsubj Ada] [cop is] [det a] pilot/NOUN [nmod [case in] Rome/PROPN]"
        gives: Ada; is; a pilot; in Rome

  - id: example-of-argument
    doc: What holds of "cities such as Rome" holds of Rome.
    before: verbal-event
    match:
      such-as: {via: case, word: {in: example-prepositions}}
      example: {to: such-as, via: case, not: collective}
      noun: {to: example, via: nmod, upos: NOUN, Number: Plur, before: example, not: quantified}
      verb: {to: noun, via: nsubj|obj|obl, not: downward}
    unless:
      # Who "has hobbies including chess" does not have chess.
      - noun: {lemma: {in: functional-nouns}}
      # "Sus logros como alcalde" are no mayor.
      - {such-as: {word: {in: role-prepositions}, lacks: fixed}, example: {upos: NOUN, Number: Sing, lacks: det}}
      - {verb: {lemma: {in: light-verbs}}, noun: {via: obj}}
    all:
      prepositions: {from: noun, via: case}
    do:
      - relabel: {from: example, to: such-as, as: mark}
      - link: {from: verb, to: example, as: "{noun.label}"}
      - link: {from: example, to: prepositions, as: case}
      - mark: {example: [distributive, promoted]}
    examples:
      - tree: "[nsubj Ada] visited [obj cities/NOUN/Number=Plur [nmod [case such [fixed as/ADP]] Rome/PROPN]]"
        gives: [Ada; visited; cities, Ada; visited; Rome]
      - tree: "[nsubj Ada] cita/VERB [obj logros/NOUN/Number=Plur [nmod [case como] alcalde/NOUN/Number=Sing]]"
        tested-with: es/events
        fires: no
      - tree: "[nsubj Ada] held [obj posts/NOUN/post/Number=Plur [nmod [case including] mayor]]"
        fires: no
      - tree: "[nsubj Ada] has/VERB/have [obj hobbies/NOUN/Number=Plur [nmod [case including] chess]]"
        fires: no

  - id: names-of-argument
    doc: What holds of "the singers Ada and Bo" holds of each.
    before: verbal-event
    match:
      first: {via: appos, upos: PROPN, side: right, lacks: case, not: [collective, date], has: conj}
      noun: {to: first, via: appos, upos: NOUN, Number: Plur, not: quantified, lacks: {via: nmod|acl, before: first}}
      verb: {to: noun, via: nsubj|obj, not: downward}
    all:
      names: {from: first, via: conj+, upos: PROPN}
    do:
      - link: {from: verb, to: names, as: "{noun.label}"}
      - link: {from: verb, to: first, as: "{noun.label}"}
      - mark: {names: [distributive, promoted], first: [distributive, promoted]}
    examples:
      - tree: "[nsubj Cy] hired [obj [det the] singers/NOUN/Number=Plur [appos Ada/PROPN [conj [cc and] Bo/PROPN]]]"
        gives: [Cy; hired; the singers, Cy; hired; Ada, Cy; hired; Bo]

marks:
  lifted: A modifier that has just become an oblique.
