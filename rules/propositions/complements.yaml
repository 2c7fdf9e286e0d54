version: 1
doc: A verb's complement is the phrase that it cannot do without. Its preposition is part of the relation.
tested-with: en/facts
stage: complements

labels:
  - complement

marks:
  preverbal: An object that stands before its verb in a relation too.
  detached: An adverb that stands apart from its verb.

patterns:
  overt-argument:
    doc: An argument that gets a slot.
    public: yes
    not:
      - clitic
      - excluded
      - unresolved-pronoun
      - {via: conj, word: {in: list-enders}}
      # "The way in which it flies" does not say in what way.
      - {via: obl, has: {via: ref, word: {in: circumstance-nouns}, lacks: compound|nummod|nmod|appos, not: time}}

rules:
  - id: quoted-clause
    doc: The clause around "she said" is what she said.
    match:
      clause: {}
      frame: {from: clause, via: parataxis, is: [predicate, frame]}
    do:
      - link: {from: frame, to: clause, as: ccomp}
    examples:
      - tree: "[nsubj it/PRON] landed/VERB [parataxis [punct ,] [nsubj she/PRON] said/VERB/say]"
        gives: she; said; it landed

  - id: source-is-no-argument
    doc: '"According to Ada" is the context of a fact, and no part of it.'
    stage: descriptions
    match:
      source: {is: information-source, has: {via: case|mark, word: {in: hearsay-prepositions}}}
      head: {to: source, via: obl|nmod|advcl}
    do:
      - relabel: {from: head, to: source, as: discourse}
      - mark: {source: connective}
    examples:
      - tree: "[obl [case according [fixed to/ADP]] Ada/PROPN] [nsubj it/PRON] sank/VERB"
        gives: it; sank [attribution]

  - id: adverbial-phrase
    doc: An adverb with a phrase of its own, as "two years later", is an oblique.
    match:
      verb: {is: predicate}
      adverb: {from: verb, via: advmod, has: obl|nmod|advcl|ccomp, not: [marker, linking-adverb, scopal-adverb]}
    do:
      - relabel: {from: verb, to: adverb, as: obl}
    examples:
      - tree: "[nsubj it/PRON] fell/VERB [advmod [obl years] later]"
        gives: it; fell; years later

  - id: detached-adverb
    doc: An adverb before the subject or after the object is too far from the verb to be read with it.
    match:
      verb: {is: predicate}
      adverb: {from: verb, via: advmod, not: [marker, scopal-adverb]}
    any:
      - subject: {from: verb, via: nsubj, after: adverb, before: verb, shared: no}
      - object: {from: verb, via: obj|attr, after: verb, before: adverb, shared: no}
    do:
      - mark: {adverb: detached}
    examples:
      - tree: "[advmod Soon] [nsubj Ada/PROPN] sold/VERB [obj maps]"
        gives: Ada; sold; maps
      - tree: "[nsubj Ada/PROPN] sold/VERB [obj maps] [advmod quickly]"
        gives: Ada; sold; maps

  - id: object-as-complement
    doc: The complement is the object, or what the verb predicates.
    match:
      verb: {is: predicate}
      object: {from: verb, via: obj|attr, is: overt-argument}
    unless:
      - {object: {via: obj}, attribute: {from: verb, via: attr}}
      - verb: {has: {via: complement, is: {via: obl}}}
    do:
      - link: {from: verb, to: object, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] sold/VERB [obj maps]"
        edges: sold -complement-> maps
      - tree: "[nsubj we/PRON] made/VERB [obj Ada/PROPN] [xcomp captain/NOUN]"
        edges: [made -complement-> captain, not made -complement-> Ada]
      - tree: "[nsubj we/PRON] put/VERB [obj plans] [obl [case on] hold]"
        fires: no

  - id: oblique-as-complement
    doc: A verb without an object leans on the first oblique after it, and on a time only if there is no other.
    match:
      verb: {is: predicate, lacks: complement|ccomp|xcomp}
      oblique: {from: verb, via: obl|iobj, side: right, is: overt-argument, not: distributive, lacks: ref}
    unless:
      - oblique: {is: time}
        other:
          from: verb
          via: obl|iobj
          side: right
          is: overt-argument
          lacks: ref
          not: [time, {upos: NUM, lacks: nmod, previous: {form: {in: goal-prepositions}}}]
    all:
      conjuncts: {from: oblique, via: conj+, is: [distributive, overt-argument]}
    do:
      - link: {from: verb, to: oblique, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] went/VERB [obl [case to] Rome/PROPN] [obl [case in] May/PROPN]"
        edges: [went -complement-> Rome, not went -complement-> May]
      - tree: "[nsubj Ada/PROPN] went/VERB [obl [case in] May/PROPN] [obl [case to] Rome/PROPN]"
        edges: [went -complement-> Rome, not went -complement-> May]
      - tree: >-
          [nsubj Ada/PROPN] went/VERB [obl [case on] 5th/ADJ [nmod [case of] May/PROPN]] [obl [case to] Rome/PROPN]
        edges: went -complement-> Rome

  - id: adverb-as-complement
    doc: A verb with nothing else leans on the adverb after it.
    match:
      verb: {is: predicate, lacks: complement|ccomp|xcomp}
      adverb: {from: verb, via: advmod, side: right, upos: [ADV, ADJ], not: [marker, linking-adverb, scopal-adverb]}
    do:
      - relabel: {from: verb, to: adverb, as: obl}
      - link: {from: verb, to: adverb, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] lives/VERB [advmod abroad]"
        gives: Ada; lives; abroad
