version: 1
doc: >
  A verb's complement is the phrase that it cannot do without. It gives the verb's first fact, and stands in the
  relation of the others: (Ada; sold; maps), (Ada; sold maps in; Rome).
tested-with: en/facts
stage: complements

labels:
  - complement

stages:
  complements: {doc: Finds each verb's complement.}

patterns:
  left-out:
    any: [aside, connective, {via: acl, not: essential}]
  spoken:
    doc: An argument that gets a slot.
    not: [clitic, excluded]
  detail:
    doc: A modifier that gives a fact of its own, and so is left out of its noun's.
    is: telling
    not: essential
    lacks: {via: case, word: {in: genitive-prepositions}}
  divisible:
    doc: A noun that says something without its modifier. A name, a date or an amount does not.
    upos: NOUN
    word: {not: {in: [quantity-nouns, months]}}
  telling:
    doc: A prepositional phrase after a noun. A genitive is part of the noun's name.
    has: {via: case, word: {not: {in: genitive-prepositions}}}
    under: {via: nmod, side: left, is: divisible}

spans:
  core:
    doc: A phrase as it stands inside a relation.
    replace: {via: ref, as: antecedent}
    take: [case, all]
    skip: [{via: cc, is: introducer}, {via: conj, is: separate}, {is: left-out}, {via: nmod, is: detail}]
    then: inner-phrase
  bare:
    doc: The same as the object of a fact.
    replace: {via: ref, as: antecedent}
    take: [{via: nmod, shared: yes, under: {is: separate}}, all]
    skip: [{via: case|mark|cc, is: introducer}, {via: conj, is: separate}, {is: left-out}, {via: nmod, is: detail}]
    then: inner-phrase

rules:
  - id: adverbial-phrase
    doc: An adverb with a phrase of its own, as "two years later", is an oblique.
    match:
      verb: {is: predicate}
      adverb: {from: verb, via: advmod, has: obl|nmod|advcl|ccomp, not: [marker, is-connective, truth-adverb]}
    do:
      - relabel: {from: verb, to: adverb, as: obl}
    examples:
      - tree: "[nsubj it/PRON] fell/VERB [advmod [obl years] later]"
        gives: it; fell; years later

  - id: examples
    doc: What holds of "cities such as Rome" holds of Rome.
    match:
      noun: {upos: NOUN, Number: Plur, not: quantified}
      example: {from: noun, via: nmod, side: right}
      such-as: {from: example, via: case, word: {in: example-prepositions}}
      verb: {to: noun, via: nsubj|obj|obl, not: downward}
    unless:
      - example: {is: joint}
    all:
      prepositions: {from: noun, via: case}
    do:
      - unlink: {from: example, to: such-as}
      - unlink: {from: noun, to: example}
      - link: {from: verb, to: example, as: "{noun.label}"}
      - link: {from: example, to: prepositions, as: case}
      - link: {from: noun, to: example, as: conj}
      - mark: {example: separate}
    examples:
      - tree: "[nsubj we/PRON] toured/VERB [obj cities/NOUN/Number=Plur [nmod [case like] Rome/PROPN]]"
        gives: ["we; toured; cities", "we; toured; Rome"]

  - id: object-as-complement
    match:
      verb: {is: predicate}
      object: {from: verb, via: obj|attr, is: spoken}
    unless:
      - {object: {via: obj}, attribute: {from: verb, via: attr}}
    do:
      - link: {from: verb, to: object, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] sold/VERB [obj maps]"
        edges: sold -complement-> maps

  - id: oblique-as-complement
    doc: A verb without an object leans on the first oblique after it.
    match:
      verb: {is: predicate, lacks: complement|ccomp|xcomp}
      oblique: {from: verb, via: obl|iobj, side: right, is: spoken, not: separate}
    all:
      conjuncts: {from: oblique, via: conj+, is: [separate, spoken]}
    do:
      - link: {from: verb, to: oblique, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] went/VERB [obl [case to] Rome/PROPN] [obl [case in] May/PROPN]"
        edges: [went -complement-> Rome, not went -complement-> May]

  - id: adverb-as-complement
    doc: A verb with nothing else leans on the adverb after it.
    match:
      verb: {is: predicate, lacks: complement|ccomp|xcomp}
      adverb: {from: verb, via: advmod, side: right, upos: [ADV, ADJ], not: [marker, is-connective, truth-adverb]}
    do:
      - relabel: {from: verb, to: adverb, as: obl}
      - link: {from: verb, to: adverb, as: complement}
    examples:
      - tree: "[nsubj Ada/PROPN] lives/VERB [advmod abroad]"
        gives: Ada; lives; abroad
