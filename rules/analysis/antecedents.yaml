version: 1
doc: A clause after a chain of nouns is often hung on the nearest, although it speaks of another.
tested-with: en/facts
stage: arguments

patterns:
  inanimate:
    doc: A noun that is known to stand for no person.
    any: [time, {entity: place}, {upos: SYM}, {word: {in: place-nouns}}]

rules:
  - id: personal-relative
    doc: '"Who" stands for no place, time or amount, so its clause belongs to a noun further up, or to a name before.'
    match:
      pronoun: {via: nsubj|obj, form: {in: personal-relatives}}
      clause: {to: pronoun, is: {via: acl}}
      noun: {to: clause, via: acl, is: inanimate}
      person: {before: noun, upos: [NOUN, PROPN], not: inanimate}
    any:
      - person: {to: noun, via: nmod+}
      - person: {upos: PROPN, via: obj|obl, under: {via: obj|obl, has: {via: obl, same: noun}}}
    do:
      - attach: {node: clause, to: person, as: "{clause.label}"}
    examples:
      - tree: "[det a] judge/NOUN [nmod [case in] [det the] city [acl:relcl [nsubj who/PRON] retired]]"
        edges: who -ref-> judge
      - tree: "met/VERB [obj Ada/PROPN] [obl [case in] Rome/PROPN/entity=place [acl:relcl [nsubj who/PRON] sang]]"
        edges: who -ref-> Ada
      - tree: "met/VERB [obj Ada/PROPN] [obl [case in] May/PROPN [acl:relcl [nsubj who/PRON] sang]]"
        edges: who -ref-> Ada
      - tree: "hired/VERB [obj Ada/PROPN] [obl [case for] $/SYM [acl:relcl [nsubj who/PRON] sang]]"
        edges: who -ref-> Ada

  - id: relative-by-number
    doc: In "a link between oceans that was vital" the singular verb speaks of the singular noun.
    match:
      pronoun: {via: nsubj, is: relative-pronoun}
      clause: {to: pronoun, is: [singular-verb, {via: acl}]}
      noun: {to: clause, via: acl, upos: NOUN, Number: Plur}
      higher: {to: noun, via: nmod+, any: [{upos: NOUN, Number: Sing}, {upos: NUM}]}
    do:
      - attach: {node: clause, to: higher, as: "{clause.label}"}
    examples:
      - tree: >-
          [det a] link/NOUN/Number=Sing [nmod [case between] oceans/Number=Plur
          [acl:relcl [nsubj that/PRON] matters/VerbForm=Fin|Number=Sing]]
        edges: that -ref-> link
      - tree: >-
          one/NUM [nmod [case of] judges/Number=Plur [acl:relcl [nsubj that/PRON] objects/VerbForm=Fin|Number=Sing]]
        edges: that -ref-> one

  - id: clause-on-quantity
    doc: In "the number of tours that they made" it is the tours that were made.
    match:
      quantity: {word: {in: quantity-nouns}, upos: NOUN, has: acl}
      noun: {from: quantity, via: nmod, upos: NOUN, Number: Plur, has: {via: case, word: {in: genitive-prepositions}}}
      clause: {from: quantity, via: acl, after: noun, not: set-off}
    do:
      - attach: {node: clause, to: noun, as: "{clause.label}"}
    examples:
      - tree: "[det the] number/NOUN [nmod [case of] tours/Number=Plur] [acl:relcl [nsubj they/PRON] made]"
        gives: they; made; tours

  - id: infinitive-of-rank
    doc: Who "became the first pilot to land" did not become the first pilot in order to land.
    match:
      clause: {via: advcl, is: infinitive, side: right, not: set-off, lacks: {via: mark, has: fixed}}
      verb: {to: clause, via: advcl}
      noun: {from: verb, via: attr, is: ranked, before: clause}
    do:
      - attach: {node: clause, to: noun, as: acl}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop was] [amod first] pilot/NOUN [advcl [mark to/PART] land/VerbForm=Inf]"
        gives: Ada; was; first pilot to land

  - id: participle-of-attribute
    doc: In "X is an album by Ada, released in May" it is the album that was released.
    match:
      clause: {via: acl, VerbForm: Part, Tense: Past, is: set-off, lacks: nsubj|aux}
      noun: {to: clause, via: acl}
      attribute: {to: noun, via: nmod+, upos: NOUN, is: {via: attr}, not: definite}
    do:
      - attach: {node: clause, to: attribute, as: acl}
    examples:
      - tree: >-
          [nsubj Red/PROPN] [cop is] [det an] album/NOUN [nmod [case by] Ada/PROPN
          [acl [punct ,] made/VERB/VerbForm=Part|Tense=Past [obl [case in] May/PROPN]]]
        gives: Red; made in; May
        never: Ada; made in; May

  - id: clause-after-date
    doc: What follows "in 1992," with "which" or a participle says nothing of the year. Its noun is unknown.
    match:
      clause: {via: acl, any: [set-off, {is: non-finite, Tense: Past}], lacks: {via: nsubj, not: relative-pronoun}}
      date: {to: clause, via: acl, is: [time, {via: obl|nmod}], upos: [NUM, PROPN]}
    all:
      pronoun: {from: clause, via: nsubj}
    do:
      - delete: pronoun
      - mark: {clause: antecedent-found}
      - relabel: {from: date, to: clause, as: parataxis}
    examples:
      - tree: >-
          [nsubj it/PRON] fell/VERB [obl [case in] 1992/NUM [acl:relcl [punct ,] [nsubj which/PRON] shocked
          [obj us/PRON]]]
        never: 1992; shocked; us
      - tree: "[nsubj it/PRON] opened/VERB [obl [case in] 1808/NUM [acl called/VerbForm=Part|Tense=Past [xcomp Soho/PROPN]]]"
        gives: it; opened in; 1808
