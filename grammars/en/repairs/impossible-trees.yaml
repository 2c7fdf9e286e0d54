version: 1
doc: Trees that English rules out, but that do not show what was meant.
include: rules/misparsed
tested-with: en/facts
stage: repair

rules:
  - id: two-direct-objects
    doc: A second object follows the first directly. After a comma or a conjunction it is something else.
    match:
      second: {via: obj, side: right, upos: [NOUN, PROPN, NUM]}
      verb: {to: second, via: obj}
      first: {from: verb, via: obj, after: verb, before: second, upos: [NOUN, PROPN, NUM]}
      between: {after: first, before: second, upos: [PUNCT, CCONJ], form: {not: "-"}}
    do:
      - set: {second: {misparsed: two-objects}}
    examples:
      - tree: "[nsubj Ada/PROPN] met [obj Eve/PROPN] [punct ,] [obj [det the] days]"
        marks: {days: misparsed}

  - id: object-of-passive-after-oblique
    doc: A passive has no object after a prepositional phrase.
    match:
      verb: {has: "aux:pass", upos: VERB}
      object: {from: verb, via: obj, side: right}
      phrase: {from: verb, via: obl, after: verb, before: object, has: case}
    do:
      - set: {object: {misparsed: object-of-passive}}
    examples:
      - tree: "[nsubj:pass it/PRON] [aux:pass is] known [obl [case for] guns] [obj rockets]"
        marks: {rockets: misparsed}

  - id: passive-under-its-complement
    doc: In "was certified gold" the participle has the auxiliary, so it is the verb and no modifier of the noun.
    match:
      verb: {via: amod, has: "aux:pass"}
      noun: {to: verb, is: {via: root}, lacks: cop|det}
    all:
      phrases: {from: noun, via: nmod|obl, after: noun}
    do:
      - attach: {node: verb, as: root}
      - attach: {node: noun, to: verb, as: xcomp}
      - attach: {node: phrases, to: verb, as: obl}
    examples:
      - tree: "[amod [nsubj:pass it/PRON] [aux:pass was] certified/VERB] gold/NOUN [nmod [case in] Japan/PROPN]"
        gives: it; was certified gold in; Japan

  - id: predicate-without-verb
    doc: A name or an adjective with a subject and no copula makes no clause that a fact could read from.
    match:
      word: {upos: [ADJ, PROPN], has: nsubj, lacks: cop|aux|obj, via: {not: xcomp}}
    do:
      - set: {word: {misparsed: no-verb}}
    examples:
      - tree: "[nsubj lists] grew [conj [cc and] [nsubj names] foreign/ADJ]"
        marks: {foreign: misparsed}
