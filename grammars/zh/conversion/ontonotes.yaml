version: 1
doc: The labels of spaCy's Chinese models, which were trained on OntoNotes in an early draft of Universal Dependencies.
include: [rules/conversion/heads, rules/conversion/coordination]

labels: [
  punct, nsubj, advmod, dobj, dep, case, conj, root, ccomp, nummod, amod, mark, nmod, acl, det, cc, cop, neg, aux,
  compound, advcl, xcomp, appos, name, discourse, etc, auxpass, nsubjpass, parataxis,
  "advcl:loc", "advmod:dvp", "advmod:loc", "advmod:rcomp", "amod:ordmod", "aux:asp", "aux:ba", "aux:modal",
  "aux:prtmod", "compound:nn", "compound:vc", "mark:clf", "nmod:assmod", "nmod:prep", "nmod:range", "nmod:tmod",
  "nmod:topic", "nsubj:xsubj", "parataxis:prnmod"]

lexicons:
  renamed-labels:
    dobj: obj
    neg: advmod
    name: flat
    etc: conj
    auxpass: aux:pass
    nsubjpass: nsubj:pass
    "nsubj:xsubj": nsubj
    "mark:clf": clf
    "compound:nn": compound
    "compound:vc": compound:vv
    "advmod:rcomp": compound:vv
    "amod:ordmod": amod
    "nmod:assmod": nmod
    "nmod:topic": dislocated
    "parataxis:prnmod": appos

rules:
  - id: head-first-list
    stage: heads
    doc: The last of coordinated nouns was their head.
    match:
      last: {is: stays-head, upos: {not: VERB}}
      first: {from: last, via: conj, side: left}
    all:
      opening: {from: last, before: first}
    do:
      - unlink: {from: last, to: first}
      - move-heads: {from: last, to: first}
      - move-dependents: {from: last, to: first, via: conj|cc|punct|case}
      - attach: {node: opening, to: first, as: "{opening.label}"}
      - attach: {node: last, to: first, as: conj}
    examples:
      - tree: "买/VERB [dobj [conj 茶/NOUN] [cc 或] [amod 新] 书/NOUN]"
        edges: ["买 -obj-> 茶", "茶 -conj-> 书", "书 -cc-> 或", "书 -amod-> 新"]
      - tree: "买/VERB [dobj [conj 茶/NOUN] [punct 、] [conj 米/NOUN] [cc 和] 书/NOUN]"
        edges: ["买 -obj-> 茶", "茶 -conj-> 米", "茶 -conj-> 书"]

  - id: negative-adverb
    stage: heads
    doc: What was attached as `neg` negates.
    match:
      negator: {via: neg}
    do:
      - set: {negator: {Polarity: Neg}}
    examples:
      - tree: "[neg 不/ADV] 去/VERB"
        edges: 去 -advmod-> 不
        marks: {不: Polarity=Neg}

  - id: oblique
    stage: functions
    doc: A phrase of place, time or amount on a verb is an oblique.
    match:
      verb: {upos: [VERB, ADJ]}
      phrase: {from: verb, via: "nmod|advmod:loc"}
    do:
      - relabel: {from: verb, to: phrase, as: obl}
    examples:
      - tree: "[nsubj 她/PRON] [nmod:prep [case 在] 北京/PROPN] 工作/VERB"
        edges: 工作 -obl-> 北京

  - id: object-before-verb
    stage: functions
    doc: The noun after "把" is the object.
    match:
      marker: {via: "aux:ba"}
      verb: {to: marker}
      object: {from: verb, via: dep|nsubj, after: marker, before: verb}
    all:
      recipients: {from: verb, via: obj}
    do:
      - relabel: {from: verb, to: recipients, as: obl}
      - relabel: {from: verb, to: object, as: obj}
      - attach: {node: marker, to: object, as: dep}
    examples:
      - tree: "[nsubj 她/PRON] [aux:ba 把/X] [dep 书/NOUN] 卖给/VERB [dobj 我/PRON]"
        edges: ["卖给 -obj-> 书", "书 -dep-> 把", "卖给 -obl-> 我"]

  - id: agent
    stage: functions
    doc: The subject after "被" is the agent.
    match:
      marker: {via: "aux:pass"}
      verb: {to: marker}
      agent: {from: verb, via: nsubj, after: marker}
    do:
      - relabel: {from: verb, to: agent, as: "obl:agent"}
    examples:
      - tree: "[nsubjpass 书/NOUN] [auxpass 被/X] [nsubj 她/PRON] 买/VERB"
        edges: ["买 -nsubj:pass-> 书", "买 -obl:agent-> 她"]

  - id: subordinate-clause
    stage: clauses
    doc: A clause with a subordinating conjunction had no label of its own.
    match:
      conjunction: {via: advmod, upos: SCONJ}
      clause: {to: conjunction, is: {via: dep|conj}}
      verb: {to: clause}
    do:
      - relabel: {from: clause, to: conjunction, as: mark}
      - relabel: {from: verb, to: clause, as: advcl}
    examples:
      - tree: "[dep [advmod 如果/SCONJ] 下雨/VERB] [nsubj 她/PRON] 走/VERB"
        edges: ["走 -advcl-> 下雨", "下雨 -mark-> 如果"]

  - id: unlabelled-quantity
    stage: clauses
    doc: A quantity before a noun often had none either.
    match:
      noun: {upos: NOUN}
      quantity: {from: noun, via: dep, upos: NUM}
    do:
      - relabel: {from: noun, to: quantity, as: nummod}
    examples:
      - tree: "[dep 很多/NUM] 钱/NOUN"
        edges: 钱 -nummod-> 很多
