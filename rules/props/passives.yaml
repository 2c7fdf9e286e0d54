version: 1
doc: Active and passive clauses say the same with the same labels, except that a passive's object is `obj`.
tested-with: en/props
stage: conversions

marks:
  voice: "`passive`, on a passive verb."

patterns:
  own-passive:
    doc: A passive verb, and not one that only shares the subject of one.
    any: [{has: "aux:pass"}, {has: {via: "nsubj:pass|csubj:pass", shared: no}}, {Voice: Pass}]
  agent:
    doc: Who does it, in a passive clause. "By 2020" and "by five percent" are no agents.
    any:
      - via: "obl:agent"
      - has: {via: case, word: {in: agent-prepositions}}
        upos: {not: [NUM, SYM]}
        lacks: nummod
        under: {via: obl, is: own-passive}

rules:
  - id: direct-object
    doc: This frees the label `obj`.
    match:
      verb: {}
      object: {from: verb, via: obj}
    do:
      - relabel: {from: verb, to: object, via: obj, as: dobj}
    examples:
      - tree: "[nsubj cats] chase/VERB [obj mice]"
        edges: chase -dobj-> mice

  - id: passive
    doc: The subject of a passive is its `obj`, and the agent its `subj`.
    match:
      verb: {is: predicate, any: [own-passive, {has: "obl:agent"}]}
    all:
      subjects: {from: verb, via: nsubj|csubj}
      agents: {from: verb, via: obl, is: agent}
    do:
      - set: {verb: {voice: passive}}
      - relabel: {from: verb, to: subjects, via: nsubj|csubj, as: obj}
      - relabel: {from: verb, to: agents, via: obl, as: subj}
    examples:
      - tree: "[nsubj:pass [det the] watch] [aux:pass was] made/VERB [obl [case by] Swatch/PROPN]"
        edges: [made -obj-> watch, made -subj-> Swatch]
        marks: {made: voice=passive}
      - tree: "[nsubj watches] [aux:pass get] made/VERB"
        marks: {made: voice=passive}
      - tree: "[nsubj:pass watches] made/VERB"
        marks: {made: voice=passive}
      - tree: "[nsubj watches] made/VERB/Voice=Pass"
        marks: {made: voice=passive}
      - tree: "[nsubj watches] made/VERB [obl:agent [case by] Swatch/PROPN]"
        edges: made -subj-> Swatch

  - id: active-subject
    doc: Any other subject is a `subj`.
    match:
      verb: {}
      subject: {from: verb, via: nsubj|csubj}
    do:
      - relabel: {from: verb, to: subject, via: nsubj|csubj, as: subj}
    examples:
      - tree: "[nsubj cats] chase/VERB [obj mice]"
        edges: chase -subj-> cats
