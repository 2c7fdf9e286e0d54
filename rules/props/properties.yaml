version: 1
doc: What a copula or an adjective says of something is a property of it, or the same thing.
tested-with: en/props
stage: conversions

patterns:
  identifying:
    doc: A predicated phrase that names one thing, and so is no property.
    upos: [NOUN, PROPN, PRON]
    is: definite
  qualifying-adjective:
    doc: An adjective that adds to a name. Not one that is part of it, or that changes who is meant.
    upos: [ADJ, VERB]
    form: {not: {regex: "[A-ZÀ-ÞА-Я0-9].*"}}
    word: {not: {in: [privative-words, selecting-adjectives, universal-words, downward-words, part-adjectives]}}
    not: [{Degree: Sup}, {NumType: present}]

lexicons:
  part-adjectives: []  # pick out a part of what is named: southern, early

rules:
  - id: adjective-on-name
    doc: A name needs no adjective to say who is meant, so the adjective is a property.
    match:
      name: {upos: PROPN, Number: {not: Plur}}
      adjective: {from: name, via: amod, is: qualifying-adjective}
    unless:
      - clause: {to: name, via: subj|dobj|obj|iobj|prep_*|obl|attr prep_*|nmod|conj|dup*, is: downward}
    do:
      - attach: {node: adjective, as: root}
      - link: {from: adjective, to: name, as: prop_of}
      - mark: {adjective: predicate}
    examples:
      - tree: "[nsubj [amod muscular] Arnold/PROPN] sang/VERB"
        gives: [Arnold; muscular, Arnold; sang]
      - tree: "[nsubj [amod former] Yugoslavia/PROPN] split/VERB"
        fires: no
      - tree: "[nsubj nobody/PRON] saw/VERB [obj [amod sunny] Rome/PROPN]"
        fires: no

  - id: identity
    doc: A copula before a definite phrase becomes `SameAs`.
    match:
      verb: {is: copula}
      word: {from: verb, via: attr, shared: no, is: identifying}
    all:
      sides: {from: verb, via: subj|attr}
    do:
      - relabel: {from: verb, to: sides, via: subj|attr, as: sameAs_arg}
      - relabel: {from: verb, to: word, via: attr, as: sameAs_arg}
      - set: {verb: {form: "{new-predicates[same]}", lemma: "{new-predicates[same]}", renamed: yes}}
    examples:
      - tree: "[nsubj Graz/PROPN] [cop is] [det the] [amod best] city/NOUN"
        gives: Graz; SameAs; the best city

  - id: copula-of-property
    doc: Any other copula gives way to the word that it predicates.
    match:
      verb: {is: copula, has: {via: attr, shared: no, not: [predicate, {has: ref}]}}
    do:
      - set: {verb: {linking: cop}}
    examples:
      - tree: "[nsubj Graz/PROPN] [cop is] beautiful/ADJ"
        edges: beautiful -prop_of-> Graz

  - id: further-property
    doc: A conjunct that holds alone shares all that the verb has.
    match:
      verb: {is: linking}
      word: {from: verb, via: attr, shared: yes}
    all:
      subjects: {from: verb, via: subj}
    do:
      - unlink: {from: verb, to: word, via: attr}
      - copy-dependents: {from: verb, to: word, via: {not: [attr, subj, compound, conj, cc, mark, punct, parataxis]}}
      - link: {from: word, to: subjects, as: prop_of}
      - link: {from: word, to: verb, as: "{verb.linking}"}
      - set: {word: {predicate: yes, negated: "{verb.negated}", modality: "{verb.modality}"}}
      - scope: {node: word, under: verb}
    examples:
      - tree: "[nsubj plants] [cop are] nice/ADJ [conj [cc and] green/ADJ]"
        gives: [plants; nice, plants; green]

  - id: property
    doc: The predicated word takes the verb's place, dependents and status.
    match:
      verb: {is: linking}
      word: {from: verb, via: attr, shared: no}
    all:
      subjects: {from: verb, via: subj}
    do:
      - unlink: {from: verb, to: word}
      - relabel: {from: verb, to: subjects, via: subj, as: prop_of}
      - move-heads: {from: verb, to: word, via: {not: [cop, source]}}
      - move-dependents: {from: verb, to: word, via: {not: compound}}
      - attach: {node: verb, to: word, as: "{verb.linking}"}
      - set: {word: {predicate: yes, top: "{verb.top}", negated: "{verb.negated}", modality: "{verb.modality}"}}
      - unset: {verb: [predicate, top]}
      - scope: {node: word, under: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] [advmod not/PART] [det a] pilot/NOUN"
        gives: Ada; not pilot
        marks: {pilot: negated}

  - id: denied-property
    doc: In "not coal but wood" the first property is negated.
    match:
      word: {is: [excluded, predicate]}
    do:
      - mark: {word: negated}
    examples:
      - tree: "[nsubj it/PRON] [cop is] [advmod not/PART] coal/NOUN [conj [cc but] wood/NOUN]"
        gives: [it; wood, it; not coal]
        marks: {coal: negated}
