version: 1
doc: Conjuncts that the verb bracket tears apart.
tested-with: de/facts
stage: repair

rules:
  - id: stray-conjunct
    doc: The phrase after "sondern" or "noch" is a conjunct of the one with "nicht" or "weder", not a second argument.
    before: second-subject
    match:
      conjunction: {form: [sondern, noch], via: cc|advmod}
      verb: {to: conjunction, via: nsubj|obj|obl|conj cc|advmod}
      first: {from: verb, via: nsubj|obj|obl, before: conjunction}
      opener: {from: first, via: "advmod? cc|advmod", form: [nicht, weder]}
      second: {from: verb, via: nsubj|obj|obl|conj, after: conjunction, not: clausal}
    unless:
      - first: {has: {via: conj, has: {via: cc|advmod, form: [sondern, noch]}}}
    do:
      - attach: {node: second, to: first, as: conj}
      - attach: {node: conjunction, to: second, as: cc}
    examples:
      - tree: "[nsubj [advmod Nicht/PART] Ada/PROPN] [nsubj [cc sondern] Bo/PROPN] sang/VERB"
        gives: Bo; sang
      - tree: "[nsubj [advmod Nicht/PART] Ada/PROPN] [nsubj [cc sondern] Bo/PROPN] [obj Lieder] sang/VERB"
        edges: [Ada -conj-> Bo, not Ada -conj-> Lieder]
      - tree: "[nsubj [advmod Nicht/PART] Ada/PROPN [conj [cc sondern] Bo/PROPN]] [obj [advmod noch] Lieder] sang/VERB"
        fires: no

  - id: noch-before-verb
    doc: After "weder", a "noch" before a second verb is that verb's conjunction.
    match:
      weder: {form: weder}
      noch: {form: noch, via: advmod, after: weder}
      verb: {just-after: noch, via: conj|parataxis, upos: VERB}
    do:
      - attach: {node: noch, to: verb, as: cc}
    examples:
      - tree: "[nsubj er/PRON] las/VERB [obj [cc weder] Karten] [advmod noch] [conj sang/VERB [nsubj er/PRON]]"
        marks: {sang: negated}

  - id: conjunct-of-inner-phrase
    doc: A conjunct with a preposition, or in the dative or genitive, goes with the phrase before it that is so too.
    match:
      conjunct: {via: conj, upos: [NOUN, PROPN]}
      first: {to: conjunct, upos: [NOUN, PROPN], lacks: case|cop, is: {via: nsubj|obj}}
      phrase: {from: first, via: nmod+, after: first, before: conjunct}
    any:
      - {conjunct: {has: case}, preposition: {from: phrase, via: case, lemma: {not: als}}}
      - {conjunct: {has: {via: det, form: {regex: "de[ms]|eine[ms]|einer"}}}, phrase: {Case: {same: conjunct}}}
      - {conjunct: {Case: [Dat, Gen]}, phrase: {Case: [Dat, Gen]}, first: {via: nsubj, Case: Nom}}
      - phrase: {has: {via: case, word: {in: collective-prepositions}}, lacks: conj, Number: Sing}
    do:
      - attach: {node: conjunct, to: phrase, as: conj}
    examples:
      - tree: "[nsubj Wege [nmod [case nach] Rom/PROPN] [conj [cc und] [case nach] Bern/PROPN]] enden/VERB"
        edges: Rom -conj-> Bern
      - tree: "hat/VERB [obj Bilder [nmod [det des] Tals/Case=Gen] [conj [cc und] [det des] Sees/NOUN/Case=Gen]]"
        edges: Tals -conj-> Sees
      - tree: "[nsubj Arbeit/Case=Nom [nmod [case an] Wegen/Case=Dat] [conj [cc und] Zäunen/NOUN/Case=Dat]] ruht/VERB"
        edges: Wegen -conj-> Zäunen
      - tree: "zeigt/VERB [obj Wege [nmod [case zwischen] Berg/Number=Sing] [conj [cc und] Tal/NOUN]]"
        edges: Berg -conj-> Tal

  - id: conjunct-of-subject
    doc: A singular subject of a plural verb lacks a conjunct, which the parser has joined to its genitive.
    match:
      conjunct: {via: conj, has: [cc, {via: det, form: [der, die, das, ein, eine]}], lacks: case}
      subject: {to: conjunct, via: nmod+ conj, is: [singular-phrase, {via: nsubj}]}
      verb: {to: subject, is: plural-verb}
    do:
      - attach: {node: conjunct, to: subject, as: conj}
    examples:
      - tree: >-
          [nsubj Rat/Number=Sing [nmod [det der] Stadt [conj [cc und] [det das] Amt/NOUN]]]
          zahlen/VERB/Number=Plur|VerbForm=Fin
        edges: Rat -conj-> Amt

  - id: conjunct-that-is-no-genitive
    doc: A bare noun is no genitive, unless it can share the article of the one before it.
    match:
      conjunct: {via: conj, upos: NOUN, Number: Plur, lacks: det|amod|case|nummod}
      genitive: {to: conjunct, upos: NOUN, has: {via: det, form: [des, eines]}, lacks: case}
      noun: {to: genitive, via: nmod, before: genitive, upos: NOUN}
    do:
      - attach: {node: conjunct, to: noun, as: conj}
    examples:
      - tree: "Ende/NOUN [nmod [det des] Krieges/Number=Sing [conj [cc und] Wahlen/NOUN/Number=Plur]]"
        edges: Ende -conj-> Wahlen

  - id: als-auch
    doc: The "auch" of that conjunction goes wherever its first word does.
    match:
      auch: {via: advmod, form: auch}
      als: {just-before: auch, via: cc, form: [als, wie, sondern]}
    do:
      - attach: {node: auch, to: als, as: fixed}
    examples:
      - tree: "[cc sowohl] Rom/PROPN [conj [cc als] [advmod auch] Bern/PROPN]"
        edges: als -fixed-> auch
