version: 1
doc: How much of a phrase a fact holds.
tested-with: en/facts

patterns:
  omissible-modifier:
    doc: A modifier that gives a fact of its own, and so is left out of its noun's.
    is: separable-modifier
    not: [restrictive, {under: {via: nmod, any: [bare-singular, collective, bare-definite]}}]
    lacks: {via: case, word: {in: genitive-prepositions}}
  name-of-description:
    doc: A name that is set off after its description, and may stand for it.
    is: non-restrictive
    has: {via: described-as, side: left, upos: NOUN}
    under: {via: appos, upos: NOUN, not: {via: attr}}
  bare-singular:
    doc: A noun such as "friend" or "access" that says little alone.
    Number: Sing
    lacks: det|amod|nummod|compound|nmod:poss
  bare-definite:
    doc: A predicate such as "the city", which leaves open which one.
    via: attr
    previous: {via: det, Definite: Def}
  self-standing:
    doc: A noun that says something without its modifier. A date, an amount or a quotation does not.
    any:
      - upos: NOUN
      - {upos: PROPN, word: {in: titles}}
      - {upos: PROPN, has: {via: nmod, has: {via: case, word: {in: locating-prepositions}}}}
    word: {not: {in: [quantity-nouns, months]}}
    not: opens-quotation
  separable-modifier:
    doc: A prepositional phrase after a noun. A genitive is part of the noun's name.
    public: yes
    has: {via: case, word: {not: {in: [genitive-prepositions, exceptive-prepositions]}}, not: inside-name}
    under: {via: nmod, side: left, is: self-standing}

add-to-patterns:
  omissible:
    or:
      - {via: acl, not: restrictive}
      - via: nmod
        is: set-off
        not: [restrictive, distributive]
        has: {via: case, word: {not: {in: exceptive-prepositions}}}

spans:
  phrase-in-relation:
    doc: A phrase as it stands inside a relation.
    replace: {via: ref, as: antecedent}
    take: [case, {via: nmod, is: possessive-relative, as: argument}, all]
    skip: [{via: cc, is: linker}, {via: conj, is: distributive}, {is: omissible}, {via: nmod, is: omissible-modifier}]
    then: inner-phrase
  head-words:
    doc: What a phrase adds to the lemma of a relation.
    take: case
    then: word-group
  compact-phrase:
    doc: A phrase as the object of a fact, without the modifiers that give facts of their own.
    replace: {via: ref, as: antecedent}
    take: [{via: nmod, is: possessive-relative, as: argument}, {via: nmod, shared: yes, under: {is: distributive}}, all]
    skip:
      - {via: case|mark|cc, is: linker}
      - {via: conj, is: distributive}
      - {is: omissible}
      - {via: nmod, is: omissible-modifier}
    then: inner-phrase

add-to-spans:
  argument: {instead: {via: appos, is: name-of-description}}
  compact-phrase: {instead: {via: appos, is: name-of-description}}

rules:
  - id: second-complement
    doc: Who "puts it on hold" or "sees it as a threat" does not just put or see it.
    before: object-as-complement
    match:
      verb: {lemma: {in: [two-complement-verbs, role-verbs, supplying-verbs]}, lacks: attr|complement}
      object: {from: verb, via: obj, is: inner-object}
      oblique: {from: verb, via: obl, side: right, has: case, is: overt-argument, not: [time, set-off, distributive]}
    unless:
      - {verb: {lemma: {in: role-verbs}}, oblique: {lacks: {via: case, form: {in: role-prepositions}}}}
      - {verb: {lemma: {in: supplying-verbs}}, oblique: {lacks: {via: case, form: {in: partner-prepositions}}}}
    all:
      conjuncts: {from: oblique, via: conj+, is: [distributive, overt-argument]}
    do:
      - link: {from: verb, to: oblique, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj we/PRON] put/VERB [obj plans] [obl [case on] hold]"
        gives: we; put plans on; hold
        never: we; put; plans
      - tree: "[nsubj we/PRON] saw/VERB/see [obj Bo/PROPN] [obl [case in] Rome/PROPN]"
        gives: we; saw; Bo
        fires: no
      - tree: "[nsubj we/PRON] provide/VERB [obj maps] [obl [case in] Rome/PROPN]"
        gives: we; provide; maps
        fires: no
      - tree: "[nsubj we/PRON] provide/VERB [obj Bo/PROPN] [obl [case with] maps]"
        gives: we; provide Bo with; maps
        never: we; provide; Bo

  - id: complement-of-adjective
    doc: Who is "responsible for maps in Rome" is not just "responsible in Rome".
    before: object-as-complement
    match:
      adjective: {via: attr, upos: ADJ, is: inner-object, lacks: conj, not: distributive}
      verb: {to: adjective, via: attr, lacks: complement|ccomp|xcomp}
      oblique:
        from: verb
        via: obl
        is: overt-argument
        not: [time, distributive]
        has: {via: case, just-after: adjective}
    all:
      conjuncts: {from: oblique, via: conj+, is: [distributive, overt-argument]}
    do:
      - link: {from: verb, to: oblique, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] known/ADJ [obl [case for] maps] [obl [case in] Rome/PROPN]"
        gives: [Ada; is known for; maps, Ada; is known for maps in; Rome]

  - id: examples
    doc: What holds of "cities such as Rome" holds of Rome.
    before: object-as-complement
    match:
      noun: {upos: NOUN, Number: Plur, not: quantified, lemma: {not: {in: functional-nouns}}}
      example: {from: noun, via: nmod, side: right}
      such-as: {from: example, via: case, word: {in: example-prepositions}}
      verb: {to: noun, via: nsubj|obj|obl, not: downward}
    unless:
      - example: {is: collective}
      # "Cities such as Milan depend on it" says nothing of cities at large.
      - {noun: {via: nsubj, is: bare-plural}, verb: {not: past}}
      # Who "has hobbies including chess" does not have chess.
      - {verb: {lemma: {in: light-verbs}}, noun: {via: obj}}
    all:
      prepositions: {from: noun, via: case}
    do:
      - unlink: {from: example, to: such-as}
      - unlink: {from: noun, to: example}
      - link: {from: verb, to: example, as: "{noun.label}"}
      - link: {from: example, to: prepositions, as: case}
      - link: {from: noun, to: example, as: conj}
      - mark: {example: distributive}
    examples:
      - tree: "[nsubj we/PRON] toured/VERB [obj cities/NOUN/Number=Plur [nmod [case like] Rome/PROPN]]"
        gives: ["we; toured; cities", "we; toured; Rome"]
      - tree: >-
          [nsubj we/PRON] toured/VERB [obj cities/Number=Plur [nmod [case like] Rome/PROPN [conj [cc or] Oslo/PROPN]]]
        fires: no
      - tree: "[nsubj cities/Number=Plur [nmod [case like] Rome/PROPN]] grow/VERB"
        never: cities; grow
        fires: no
      - tree: "[nsubj Bo/PROPN] has/VERB/have [obj pastimes/Number=Plur [nmod [case including] chess]]"
        never: Bo; has; chess
        fires: no

examples:
  - tree: "[nsubj Ada/PROPN] [cop is] Mayor/PROPN [nmod [case of] Rome/PROPN]"
    gives: Ada; is Mayor of; Rome
  - tree: "[nsubj we/PRON] saw/VERB [obj Vesuvius/PROPN [nmod [case in] Italy/PROPN]]"
    gives: we; saw Vesuvius in; Italy
  - tree: "[nsubj we/PRON] saw/VERB [obj Ada/PROPN [nmod [punct ,] [case of] Rome/PROPN]]"
    gives: we; saw; Ada
  - tree: "[nsubj [det the] pilot [appos [punct ,] Ada/PROPN]] sang/VERB"
    gives: [the pilot; sang, Ada; sang]
  - tree: "[nsubj we/PRON] met/VERB [obj [det the] pilot [appos [punct ,] Ada/PROPN]]"
    gives: we; met; Ada
  - tree: "[nsubj we/PRON] sell/VERB [obj maps/Number=Plur [nmod [case for] pilots] [conj [cc or] sailors/NOUN]]"
    gives: we; sell; maps for pilots or sailors
  - tree: "[nsubj we/PRON] want/VERB [obj shelter/Number=Sing [nmod [case from] rain]]"
    gives: we; want; shelter from rain
  - tree: "[nsubj Rome/PROPN] [cop is] [det the/Definite=Def] city/NOUN [nmod [case on] [det the] Tiber/PROPN]"
    gives: Rome; is the city on; the Tiber
    never: Rome; is; the city
