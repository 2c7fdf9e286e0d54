version: 1
doc: The deep roles of a noun that names an event, as in "Acme's purchase of Zenith".
tested-with: en/events
stage: roles

marks:
  nominalised: A noun that heads an event.

lexicons:
  transitive-nouns:
    doc: Nouns whose "of" names the object, each with its verb.
    words: {}
  intransitive-nouns:
    doc: Nouns whose "of" names the subject, each with its verb.
    words: {}
  completing-verbs:
    doc: Their subject does what their object names. "Acme completed the purchase".
    words: []

patterns:
  possessor:
    doc: A genitive or a possessive before its noun.
    any: [{via: "nmod:poss"}, {via: det, Poss: Yes}]
    not: date
  genitive:
    doc: A phrase with "of", or a genitive after its noun.
    any: [{has: {via: case, word: {in: genitive-prepositions}}}, {lacks: case, Case: Gen}, {lacks: case, upos: PROPN}]
    not: [date, sum-or-measure, possessor]

  stray:
    doc: A phrase that says when or for how much, and is no part of a name or a date.
    has: {via: case, word: {not: {in: genitive-prepositions}}}
    under: {via: nmod, any: [proper-name, sum-or-measure]}

rules:
  - id: transitive-noun
    doc: The genitive is the object. The subject is the possessor or the phrase with "by".
    match:
      noun: {upos: NOUN, lemma: {in: transitive-nouns}, not: predicate}
      object: {from: noun, via: nmod, side: right, is: genitive, not: excluded}
      subject:
        from: noun
        via: "nmod? nmod|det"
        any: [{is: possessor, under: {same: noun}}, {has: {via: case, word: {in: agent-markers}}, not: genitive}]
        not: [date, sum-or-measure, excluded, {upos: NUM}, {word: {in: means-nouns}}]
    do:
      - set: {noun: {nominalised: yes, action: "{transitive-nouns[noun.lemma]}"}}
      - link: {from: noun, to: subject, as: deep-subject}
      - link: {from: noun, to: object, as: deep-object}
    examples:
      - tree: "[nmod:poss Acme/PROPN [case 's/PART]] purchase/NOUN [nmod [case of] Zenith/PROPN]"
        gives: {lemma: purchase, subject: Acme, object: Zenith}
      - tree: "[det the] purchase/NOUN [nmod [case of] Zenith/PROPN] [nmod [case by] Acme/PROPN]"
        gives: {lemma: purchase, subject: Acme, object: Zenith}
      - tree: "[det ihr/DET/Poss=Yes] Kauf/NOUN [nmod [det der] Werft/NOUN/Case=Gen]"
        tested-with: de/roles
        edges: [Kauf -deep-subject-> ihr, Kauf -deep-object-> Werft]
      - tree: "[det der] Kauf/NOUN [nmod Opels/PROPN] [nmod [case durch] Acme/PROPN]"
        tested-with: de/roles
        edges: Kauf -deep-object-> Opels

  - id: noun-under-completing-verb
    doc: Who completes the purchase buys.
    match:
      noun: {upos: NOUN, lemma: {in: transitive-nouns}, not: nominalised}
      object: {from: noun, via: nmod, side: right, is: genitive, not: excluded}
      verb: {to: noun, via: deep-object, lemma: {in: completing-verbs}}
      subject: {from: verb, via: deep-subject}
    do:
      - set: {noun: {nominalised: yes, action: "{transitive-nouns[noun.lemma]}"}}
      - link: {from: noun, to: subject, as: deep-subject}
      - link: {from: noun, to: object, as: deep-object}
    examples:
      - tree: "[nsubj Acme] completed/VERB/complete/Tense=Past [obj [det the] purchase [nmod [case of] Zenith/PROPN]]"
        gives: {lemma: purchase, subject: Acme, object: Zenith}

  - id: noun-without-agent
    doc: '"The sale of Zenith" has only an object.'
    match:
      noun: {upos: NOUN, lemma: {in: transitive-nouns}, not: [predicate, nominalised]}
      object: {from: noun, via: nmod, side: right, is: genitive, not: excluded}
    do:
      - set: {noun: {nominalised: yes, action: "{transitive-nouns[noun.lemma]}"}}
      - link: {from: noun, to: object, as: deep-object}
    examples:
      - tree: "[det the] sale/NOUN [nmod [case of] Zenith/PROPN] [nmod [case to] Acme/PROPN]"
        tested-with: en/roles
        edges: [sale -deep-object-> Zenith, sale -deep-oblique-> Acme]

  - id: intransitive-noun
    doc: With "death" or "arrival" the possessor or the genitive is the subject.
    match:
      noun: {upos: NOUN, lemma: {in: intransitive-nouns}, not: predicate}
      subject: {from: noun, via: nmod|det, any: [possessor, {is: [genitive, proper-name]}], not: excluded}
    unless:
      - other: {from: noun, via: nmod|det, is: possessor, before: subject}
    do:
      - set: {noun: {nominalised: yes, action: "{intransitive-nouns[noun.lemma]}"}}
      - link: {from: noun, to: subject, as: deep-subject}
    examples:
      - tree: "[nmod:poss Ada/PROPN [case 's/PART]] death/NOUN [nmod [case in] 1990/NUM]"
        gives: {lemma: die, subject: Ada, time: 1990}
      - tree: "[det the] death/NOUN [nmod [case of] Ada/PROPN] [nmod [case in] 1990/NUM]"
        gives: {lemma: die, subject: Ada, time: 1990}
      - tree: "[nmod:poss Ada/PROPN [case 's/PART]] visit/NOUN [nmod [case of] Rome/PROPN]"
        edges: not visit -deep-subject-> Rome

  - id: nominal-event
    doc: The noun's other phrases are its obliques. Parsers often hang a date or a price on the last name.
    match:
      noun: {is: nominalised}
    all:
      obliques:
        from: noun
        via: nmod|compound|nummod|amod
        any: [{via: nmod, has: case}, date, sum-or-measure]
        not: [{via: deep-subject|deep-object, under: {same: noun, via: deep-subject|deep-object}}, information-source]
      strays: {from: noun, via: nmod nmod+, any: [date, sum-or-measure], after: noun, is: stray}
    do:
      - set: {noun: {event: yes, turned: yes, wording: "{noun.action}"}}
      - link: {from: noun, to: obliques, as: deep-oblique}
      - link: {from: noun, to: strays, as: deep-oblique}
      - mark: {strays: promoted}
    examples:
      - tree: >
          [nmod:poss Acme/PROPN [case 's/PART]] purchase/NOUN
          [nmod [case of] Zenith/PROPN [nmod [case for] $/SYM [nummod 3]] [nmod [case in] 2019/NUM]]
        gives: {lemma: purchase, subject: Acme, object: Zenith, amount: $ 3, time: 2019}
      - tree: >
          [nmod:poss Acme/PROPN [case 's/PART]] [nummod 2019] [compound $/SYM [nummod 3]] purchase/NOUN [nmod [case
          of] Zenith/PROPN]
        gives: {lemma: purchase, subject: Acme, object: Zenith, time: 2019, amount: $ 3}

  - id: circumstances-of-completion
    doc: The purchase takes place when it is completed.
    match:
      noun: {is: nominalised}
      verb: {to: noun, via: deep-object|deep-subject, lemma: {in: completing-verbs}}
      oblique: {from: verb, via: deep-oblique, any: [date, sum-or-measure]}
    do:
      - link: {from: noun, to: oblique, as: deep-oblique}
    examples:
      - tree: >
          [obl [case In] 2019/NUM] [nsubj Acme] completed/VERB/complete/Tense=Past
          [obj [det the] purchase [nmod [case of] Zenith/PROPN]]
        gives: {lemma: purchase, subject: Acme, object: Zenith, time: 2019}
      - tree: >
          [nsubj [nmod:poss Acme/PROPN [case 's/PART]] purchase [nmod [case of] Zenith/PROPN]]
          closed/VERB/close/Tense=Past [obl [case at] $/SYM [nummod 3]]
        gives: {lemma: purchase, subject: Acme, object: Zenith, amount: $ 3}
