version: 1
doc: A relative clause is a predicate of its own, with the noun in place of its pronoun.
tested-with: en/props
stage: conversions

rules:
  - id: relative-clause-on-top
    doc: A participle after its noun is a relative clause too.
    match:
      clause: {via: acl, any: [relative, antecedent-found]}
    do:
      - mark: {clause: top}
    examples:
      - tree: "[nsubj [det the] cat [acl:relcl [nsubj that/PRON] purrs]] left/VERB"
        gives: [the cat; purrs, the cat that purrs; left]
      - tree: "[nsubj maps [acl sold/VERB/VerbForm=Part|Tense=Past [obl [case in] Rome/PROPN]]] faded/VERB"
        marks: {sold: top}
      - tree: "[det the] day/NOUN [acl:relcl [nsubj Ada/PROPN] sold [obj maps]]"
        marks: {sold: top}

  - id: noun-for-adverb
    doc: In "the town where" the adverb stands for the town.
    match:
      clause: {is: relative}
      noun: {to: clause, via: acl}
      adverb: {from: clause, via: advmod, side: left, form: {in: relative-adverbs}}
    do:
      - link: {from: adverb, to: noun, as: ref}
    examples:
      - tree: "[det the] town/NOUN [acl:relcl [advmod where] [nsubj Ada/PROPN] lives]"
        gives: Ada; lives; the town

  - id: clause-on-name
    doc: A name needs no clause to say who is meant, so the clause is cut from it.
    match:
      name: {upos: PROPN}
      clause: {from: name, via: acl, is: non-restrictive, any: [relative, antecedent-found]}
    do:
      - attach: {node: clause, as: root}
    examples:
      - tree: "[nsubj Ada/PROPN [acl:relcl [punct ,] [nsubj who/PRON] flies [punct ,]]] left/VERB"
        gives: [Ada; flies, Ada; left]
      - tree: "[nsubj Ada/PROPN [acl [punct ,] born/VERB/VerbForm=Part|Tense=Past [obl [case in] Rome/PROPN] [punct ,]]] left/VERB"
        edges: ROOT -root-> born
      - tree: "[nsubj May/PROPN [acl:relcl [punct ,] [nsubj Ada/PROPN] sold [obj maps] [punct ,]]] ended/VERB"
        edges: ROOT -root-> sold

  - id: noun-for-pronoun
    doc: The graph has the noun where the sentence has its pronoun.
    stage: finishing
    match:
      pronoun: {}
      noun: {from: pronoun, via: ref}
      head: {to: pronoun, via: {not: ref}}
    do:
      - copy-heads: {from: pronoun, to: noun}
      - unlink: {from: pronoun, to: noun}
      - absorb: {node: pronoun, into: head}
    examples:
      - tree: "[det the] cat/NOUN [acl:relcl [nsubj that/PRON] purrs]"
        edges: [purrs -subj-> cat, not purrs -subj-> that]
