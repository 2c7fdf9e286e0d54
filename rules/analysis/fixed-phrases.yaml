version: 1
doc: Several words that do the work of one verb or one preposition.
tested-with: en/analysis
stage: repair

rules:
  - id: connective-phrase
    doc: A phrase such as "for example" joins sentences, and is no argument.
    match:
      noun: {via: obl|nmod, form: {in: connective-nouns}, has: case, lacks: nmod|amod|acl|compound|conj|nummod}
      head: {to: noun}
    unless:
      - noun: {via: nmod, has: det}
    do:
      - relabel: {from: head, to: noun, as: discourse}
      - mark: {noun: connective}
    examples:
      - tree: "[obl [case for] example] [nsubj cats] purr/VERB"
        edges: purr -discourse-> example
      - tree: "[det the] end/NOUN [nmod [case of] [det the] course]"
        fires: no

  - id: adverbial-idiom
    doc: A phrase such as "at least" or "in part" is an adverb.
    match:
      noun: {via: obl, form: {in: adverbial-nouns}, has: case, lacks: {via: {not: [case, punct]}}}
      verb: {to: noun}
    unless:
      - noun: {next: {word: {in: genitive-prepositions}}}
    do:
      - relabel: {from: verb, to: noun, as: advmod}
      - mark: {noun: marker}
    examples:
      - tree: "[nsubj it/PRON] failed/VERB [obl [case in] part]"
        edges: failed -advmod-> part
      - tree: "[obl [case as] part] [obl [case of] it/PRON] [nsubj we/PRON] sang/VERB"
        fires: no

  - id: light-verb
    doc: In "take place" the noun is part of the verb, and what it governs is governed by the verb.
    match:
      verb: {}
      noun:
        from: verb
        via: obj|obl
        upos: [NOUN, ADJ]
        lacks: det|amod|nummod|compound|conj
        not: {has: {via: case, word: {in: [role-prepositions, manner-prepositions, privative-prepositions]}}}
    any:
      - noun: {via: "obj:lvc"}
      - {verb: {lemma: {in: light-verbs}}, noun: {form: {in: light-verb-nouns}}}
    all:
      obliques: {from: noun, via: nmod, has: case}
      clauses: {from: noun, via: acl}
    do:
      - relabel: {from: verb, to: noun, as: "compound:lvc"}
      - attach: {node: obliques, to: verb, as: obl}
      - attach: {node: clauses, to: verb, as: xcomp}
      - set: {verb: {lemma: "{verb.lemma} {noun.lemma}"}}
    examples:
      - tree: "[nsubj Ada/PROPN] took/VERB/take [obj part [nmod [case in] races]]"
        edges: [took -compound:lvc-> part, took -obl-> races]
      - tree: "[nsubj Ada/PROPN] ahmet/VERB [obj:lvc yardım]"
        edges: ahmet -compound:lvc-> yardım

  - id: complex-preposition
    doc: In "in front of the house" the house is what the phrase is about.
    match:
      noun:
        form: {in: preposition-nouns}
        upos: {not: PROPN}
        has: {via: case, side: left, lacks: fixed}
        lacks: amod|conj|acl|compound|nummod
      object: {from: noun, via: nmod, side: right, has: case}
      head: {to: noun, via: obl|nmod}
    unless:
      - noun: {has: {via: det, PronType: Dem}}
    do:
      - attach: {node: object, to: head, as: "{noun.label}"}
      - attach: {node: noun, to: object, as: case}
    examples:
      - tree: "[nsubj it/PRON] stands/VERB [obl [case in] front [nmod [case of] us/PRON]]"
        edges: [stands -obl-> us, us -case-> front]
      - tree: "[nsubj we/PRON] agree/VERB [obl [case to] [det these/PronType=Dem] terms [nmod [case of] use]]"
        fires: no

  - id: modifier-of-preposition
    doc: In "two years after the war" the first words modify the preposition.
    match:
      noun: {via: obl|nmod, lacks: cop}
      modifier: {from: noun, via: advmod|nmod|obl, side: left}
      preposition: {from: noun, via: case, after: modifier, before: noun}
    unless:
      - noun: {has: conj}
    do:
      - attach: {node: modifier, to: preposition, as: advmod}
    examples:
      - tree: "[nsubj it/PRON] fell/VERB [obl [advmod shortly] [case after] noon]"
        edges: after -advmod-> shortly
      - tree: "[nsubj we/PRON] met/VERB [obl [advmod first] [case in] Rome/PROPN [conj [cc and] [case in] Graz/PROPN]]"
        fires: no

  - id: modifier-of-marker
    doc: So does the first word of "even though" or "long after".
    match:
      clause: {via: advcl}
      marker: {from: clause, via: mark}
      adverb:
        from: clause
        via: advmod
        just-before: marker
        word: {not: {in: [negative-markers, conditional-markers, purpose-markers]}}
    unless:
      - {adverb: {word: {in: temporal-markers}}, marker: {word: {not: {in: sequence-markers}}}}
    do:
      - attach: {node: adverb, to: marker, as: advmod}
    examples:
      - tree: "[nsubj we/PRON] left/VERB [advcl [advmod even] [mark though] [nsubj it/PRON] rained]"
        edges: though -advmod-> even
      - tree: "[nsubj we/PRON] left/VERB [advcl [advmod soon] [mark after] [nsubj it/PRON] rained]"
        edges: after -advmod-> soon
      - tree: "[nsubj we/PRON] leave/VERB [advcl [advmod soon] [mark as] [nsubj it/PRON] rains]"
        fires: no

  - id: measure-of-marker
    doc: In "a day after she left" the time measures the distance, and is no time of either clause.
    match:
      marker: {via: mark, word: {in: [sequence-markers, anterior-markers]}}
      measure: {via: obl, just-before: marker, is: time, has: det|nummod, lacks: case, not: definite}
    do:
      - attach: {node: measure, to: marker, as: advmod}
    examples:
      - tree: "[nsubj it/PRON] came/VERB [obl [det a] day] [advcl [mark after] [nsubj Ada/PROPN] left]"
        gives: it; came a day after; Ada left
        tested-with: en/facts

  - id: participial-preposition
    doc: In "excluding tax" or "given the cost" nobody excludes or gives anything.
    match:
      participle: {via: advcl, form: {in: participial-prepositions}, lacks: nsubj|aux|mark}
      object: {from: participle, via: obj, side: right}
      verb: {to: participle}
    do:
      - attach: {node: object, to: verb, as: obl}
      - attach: {node: participle, to: object, as: case}
    examples:
      - tree: "[nsubj it/PRON] costs/VERB [obj less] [advcl excluding [obj tax]]"
        edges: [costs -obl-> tax, tax -case-> excluding]
