version: 1
doc: >
  A coordinated phrase is split only where each part holds alone. If there is no reason to keep it whole, each
  conjunct gets the edges of the first.
tested-with: en/analysis
stage: phrases
include: rules/analysis/joint-phrases

rules:
  - id: split-conjuncts
    doc: A conjunct has the first one's place, and its preposition and following modifiers if it has none.
    match:
      first: {not: [predicate, collective], via: nsubj|obj|iobj|obl|attr|nmod|appos}
      conjunct: {from: first, via: conj, not: predicate, lacks: orphan}
    optional:
      preposition: {from: first, via: case, side: left}
      conjunct: {lacks: case}
    all:
      following: {from: first, via: nmod, after: conjunct}
    do:
      - mark: {conjunct: distributive}
      - copy-heads: {from: first, to: conjunct, via: {not: [conj, ref]}}
      - link: {from: conjunct, to: preposition, as: case}
      - link: {from: conjunct, to: following, as: nmod}
    examples:
      - tree: "[nsubj we/PRON] sailed/VERB [obl [case to] Crete/PROPN [conj [cc and] Malta/PROPN]]"
        edges: [sailed -obl-> Malta, Malta -case-> to]

  - id: floating-quantifier
    doc: The "all" of "A and B all sang" is not said of either alone.
    match:
      quantifier: {via: advmod, word: {in: universal-words}, lacks: any, side: left}
      verb: {to: quantifier, has: {via: nsubj, is: distributive}}
    do:
      - mark: {quantifier: connective}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc and] Bo/PROPN]] [advmod all] sang/VERB"
        gives: Bo; sang
        tested-with: en/facts

  - id: share-adjective
    doc: In "wild dogs and cats bite" the cats may be wild too, and the claim must not grow wider.
    match:
      conjunct: {is: distributive, upos: NOUN, lacks: det|amod|compound|nummod|nmod:poss}
      first: {to: conjunct, via: conj, lacks: det|nummod|nmod:poss}
      adjective: {from: first, via: amod, side: left}
      verb: {to: first, via: nsubj, not: past}
    unless:
      - between: {from: first, via: conj, before: conjunct, has: amod|compound}
    do:
      - link: {from: conjunct, to: adjective, as: amod}
    examples:
      - tree: "[nsubj [amod wild] dogs [conj [punct ,] [amod black] bears/NOUN] [conj [cc and] cats/NOUN]] bite/VERB"
        fires: no
      - tree: "[nsubj [amod wild] dogs [conj [cc and] cats/NOUN]] bite/VERB [obj people]"
        gives: wild cats; bite; people
        tested-with: en/facts

  - id: share-possessor
    doc: In "her skills and talents" the talents are hers too.
    match:
      conjunct: {is: distributive, upos: NOUN, lacks: det|nummod|nmod:poss|amod}
      first: {to: conjunct, via: conj, upos: NOUN, lacks: {via: nmod, side: right}}
      possessor: {from: first, via: "nmod:poss", side: left}
    do:
      - link: {from: conjunct, to: possessor, as: "nmod:poss"}
    examples:
      - tree: "[nsubj [nmod:poss her/PRON] skills [conj [cc and] talents/NOUN]] grew/VERB"
        gives: her talents; grew
        tested-with: en/facts

  - id: split-nested-conjuncts
    doc: Some parsers chain a list, each conjunct below the one before.
    match:
      first: {is: distributive, not: collective}
      conjunct: {from: first, via: conj+, not: [predicate, distributive]}
    optional:
      preposition: {from: first, via: case, side: left}
      conjunct: {lacks: case}
    do:
      - mark: {conjunct: distributive}
      - copy-heads: {from: first, to: conjunct, via: {not: [conj, ref]}}
      - link: {from: conjunct, to: preposition, as: case}
    examples:
      - tree: "[nsubj we/PRON] sell/VERB [obj tea [conj [punct ,] rice/NOUN [conj [cc and] salt/NOUN]]]"
        edges: sell -obj-> salt

  - id: split-antecedent
    doc: A clause on "A and B" is about each of them.
    match:
      pronoun: {}
      first: {from: pronoun, via: ref}
      conjunct: {from: first, via: conj+, is: distributive, before: pronoun}
      verb: {to: pronoun, via: nsubj|obj}
    do:
      - add: {node: gap, upos: PRON, before: verb}
      - link: {from: verb, to: gap, as: "{pronoun.label}"}
      - link: {from: gap, to: conjunct, as: ref}
    examples:
      - tree: "sell/VERB [obj tea [conj [cc and] rice/NOUN] [acl grown/VERB/VerbForm=Part [obl [case in] Java/PROPN]]]"
        gives: ["tea; grown in; Java", "rice; grown in; Java"]
        tested-with: en/facts
