version: 1
doc: Universal Dependencies, from version 1 to version 2.
include: [rules/conversion/heads, rules/conversion/coordination, rules/conversion/punctuation]

labels: [
  punct, case, nmod, det, nsubj, amod, advmod, root, dobj, compound, mark, aux, conj, cc, cop, acl, advcl, name,
  nummod, xcomp, ccomp, neg, auxpass, nsubjpass, appos, parataxis, mwe, expl, iobj, csubj, discourse, dep, list,
  vocative, foreign, goeswith, remnant, dislocated, csubjpass, reparandum]
tags: [CONJ]
features: [Negative]

lexicons:
  renamed-labels:
    dobj: obj
    nsubjpass: nsubj:pass
    csubjpass: csubj:pass
    auxpass: aux:pass
    mwe: fixed
    name: flat
    foreign: flat:foreign
  oblique-labels:
    nmod: obl
    nmod:agent: obl:agent
    nmod:tmod: obl:tmod
    nmod:npmod: obl:npmod

# Version 1 has no chains of conjuncts: a conjunct under a conjunct is a list in a list.
disable: chain-of-conjuncts

rules:
  - id: conjunction-tag
    doc: '`CONJ` is now `CCONJ`.'
    match:
      conjunction: {upos: CONJ}
    do:
      - set: {conjunction: {upos: CCONJ}}
    examples:
      - tree: "cats/NOUN [cc and/CONJ] [conj dogs/NOUN]"
        marks: {and: upos=CCONJ}

  - id: polarity-feature
    doc: '`Negative` is now `Polarity`.'
    match:
      word: {Negative: present}
    do:
      - set: {word: {Polarity: "{word.Negative}"}}
      - unset: {word: Negative}
    examples:
      - tree: "nespí/VERB/Negative=Neg"
        marks: {nespí: [Polarity=Neg, not Negative]}

  - id: negative-determiner
    doc: A negative determiner was attached as `neg`.
    match:
      noun: {}
      negator: {from: noun, via: neg, upos: DET}
    do:
      - relabel: {from: noun, to: negator, as: det}
      - set: {negator: {PronType: Neg}}
    examples:
      - tree: "[neg no/DET] cats/NOUN"
        edges: ["cats -det-> no"]
        marks: {"no": PronType=Neg}

  - id: negative-adverb
    doc: Any other `neg` is a negative adverb.
    match:
      head: {}
      negator: {from: head, via: neg}
    do:
      - relabel: {from: head, to: negator, as: advmod}
      - set: {negator: {Polarity: Neg}}
    examples:
      - tree: "[aux do] [neg not/PART] go"
        edges: ["go -advmod-> not"]
        marks: {not: Polarity=Neg}

  - id: head-first-name
    stage: heads
    doc: Some treebanks made the last word of a name its head.
    match:
      last: {is: stays-head}
      first: {from: last, via: name, side: left}
    do:
      - set: {first: {takes-over: flat}}
    examples:
      - tree: "[nsubj [name Ada/PROPN] Lane/PROPN] sang"
        edges: ["sang -nsubj-> Ada", "Ada -flat-> Lane"]

  - id: oblique
    doc: A noun that modifies a clause. On a nominal predicate, that is one which precedes the copula.
    match:
      head: {}
      noun: {from: head, via: nmod}
    any:
      - head: {upos: [VERB, AUX, ADJ, ADV]}
      - copula: {from: head, via: cop, after: noun, before: head}
    do:
      - relabel: {from: head, to: noun, as: "{oblique-labels[noun.label]}"}
    examples:
      - tree: "sleep [nmod [case on] mats [nmod [case of] straw]]"
        edges: ["sleep -obl-> mats", "mats -nmod-> straw"]
      - tree: "[nmod [case in] Rome/PROPN] [nsubj Ada/PROPN] [cop is] queen/NOUN"
        edges: queen -obl-> Rome

  - id: gapped-clause
    doc: The first remnant of a clause without a verb becomes its head, and the others its orphans.
    match:
      first: {via: remnant}
      model: {to: first, via: remnant}
      verb: {to: model, via: {not: remnant}}
    all:
      others: {from: verb, via: any remnant, after: first, not: {from: model, via: remnant}}
    do:
      - attach: {node: first, to: verb, as: conj}
      - attach: {node: others, to: first, as: orphan}
    examples:
      - conllu: |
          1 Ada Ada PROPN _ _ 2 nsubj _ _
          2 took take VERB _ _ 0 root _ _
          3 tea tea NOUN _ _ 2 dobj _ _
          4 and and CONJ _ _ 2 cc _ _
          5 Bo Bo PROPN _ _ 1 remnant _ _
          6 milk milk NOUN _ _ 3 remnant _ _
        edges: ["took -conj-> Bo", "Bo -orphan-> milk", "Bo -cc-> and"]

  - id: further-remnant
    doc: In a third clause, remnants hang on those of the second.
    match:
      model: {}
      remnant: {from: model, via: remnant}
    do:
      - relabel: {from: model, to: remnant, as: orphan}
    examples:
      - tree: "tea/NOUN [remnant milk/NOUN]"
        edges: ["tea -orphan-> milk"]
