version: 1
doc: >
  What the rules that are written for a file's `relations` build on. Each participant gets an edge such as
  `role:subject`, `role:time` or `role:from`.
tested-with: en/roles/sample-relation
stage: relations

labels:
  - role

marks:
  stance: The words that a relation's name needs before it to read truly, as "not" or "possibly".

patterns:
  related-event:
    doc: An event, and the verb that has its status if that is another.
    match:
      event: {is: event}
      optional:
        status: {from: event, via: status}
  filler:
    doc: A phrase that can fill a role.
    not: unresolved-pronoun
    lacks: {via: nmod|det, has: ref, not: possessive-relative}
  indispensable:
    doc: A phrase without which the relation would claim too much, so that it stays although no role asks for it.
    via: deep-oblique
    any: [unshortened, {under: {via: deep-oblique, is: downward}}]
  referring-phrase:
    doc: A name, or what may turn out to stand for one.
    any:
      - {is: proper-name, not: {entity: other}}
      - {upos: [PRON, DET]}
      - {is: definite, upos: NOUN}
      - has: {via: appos|nmod, is: naming}
  may-be-person: {is: referring-phrase}
  may-be-organisation: {is: referring-phrase}
  may-be-place: {is: referring-phrase}
  may-be-other: {is: nominal}
  may-be-date: {is: date}
  may-be-amount: {any: [sum-or-measure, {upos: NUM}, {has: nummod, not: date}]}

spans:
  event-signs:
    doc: The words that a relation's name stands for.
    take: {via: advmod|aux|cc|mark, is: marker}
    then: subtree

rules:
  - id: role-edges
    doc: The deep roles under the names by which a relation asks for them.
    match:
      event: {is: event}
    all:
      subjects: {from: event, via: deep-subject}
      objects: {from: event, via: deep-object}
      obliques: {from: event, via: deep-oblique}
    do:
      - link: {from: event, to: subjects, as: "role:subject"}
      - link: {from: event, to: objects, as: "role:object"}
      - link: {from: event, to: obliques, as: "role:{obliques.role}"}
    examples:
      - tree: "[nsubj Acme/PROPN] bought/VERB/buy [obj Zenith/PROPN] [obl [case from] Orbit/PROPN]"
        edges: [bought -role:subject-> Acme, bought -role:object-> Zenith, bought -role:from-> Orbit]

  - id: negated-relation
    doc: A relation's name has no room for a negation, so it stands before it.
    match:
      holder: {is: negated}
      event: {to: holder, via: "status?", is: event}
    do:
      - set: {event: {stance: "{implied-wordings[not]}"}}
    examples:
      - tree: "[nsubj Acme/PROPN] [advmod never] bought/VERB/buy [obj Zenith/PROPN]"
        gives: Acme; not acquired; Zenith

  - id: hedged-relation
    doc: So do a word for its modality and any hedge.
    match:
      event: {is: event}
      holder: {from: event, via: "status?", lacks: status}
    all:
      hedges: {from: event, via: "status? advmod", is: scopal-adverb, not: marker}
    do:
      - set: {event: {stance: "{implied-wordings[holder.modality]} {event.stance} {hedges.word}"}}
    examples:
      - tree: "[nsubj Acme/PROPN] [aux may] [advmod not] buy [obj Zenith/PROPN]"
        gives: Acme; possibly not acquired; Zenith
      - tree: "[nsubj Acme/PROPN] [advmod partly] bought/VERB/buy [obj Zenith/PROPN]"
        gives: Acme; partly acquired; Zenith

  - id: future-event
    doc: A relation's name has no tense, so what has yet to happen is not asserted.
    match:
      auxiliary: {any: [{is: future, via: {exactly: aux}}, {Tense: Fut}]}
      event: {to: auxiliary, via: "aux?", any: [event, helping]}
    do:
      - scope: {node: event, kind: embedded, text: {word: auxiliary}}
    examples:
      - tree: "[nsubj Acme/PROPN] [aux will] buy [obj Zenith/PROPN]"
        gives: Acme; acquired; Zenith [embedded]
      - tree: "[nsubj Acme/PROPN] buy/VERB/Tense=Fut [obj Zenith/PROPN]"
        gives: Acme; acquired; Zenith [embedded]
      - tree: "[nsubj Acme/PROPN] [aux will] begin [xcomp [mark to] buy [obj Zenith/PROPN]]"
        gives: Acme; acquired; Zenith [embedded]

  - id: double-negation
    doc: One "not" before the name cannot stand for two.
    match:
      first: {via: advmod, is: [marker, negator], form: {not: {in: concord-negators}}}
      verb: {to: first, via: advmod}
      second: {from: verb, via: advmod|nsubj|obj|obl, any: [{is: [marker, negator]}, negative-phrase], not: connective}
    do:
      - scope: {node: verb, kind: embedded, text: {word: [first, second]}}
    examples:
      - tree: "[nsubj Acme/PROPN] [advmod never] [advmod not/PART] bought/VERB/buy [obj Zenith/PROPN]"
        gives: Acme; not acquired; Zenith [embedded]
      - tree: "[nsubj Acme/PROPN] [advmod never] bought/VERB/buy [obj [det no] rival]"
        gives: Acme; not acquired; no rival [embedded]

examples:
  - tree: "[nsubj Acme/PROPN] bought/VERB/buy [obj Zenith/PROPN] [obl [case without] [det its] debts]"
    gives: Acme; acquired; Zenith; without its debts
  - tree: "[nsubj Acme/PROPN] [advmod never] bought/VERB/buy [obj Zenith/PROPN] [obl [case from] Orbit/PROPN]"
    gives: Acme; not acquired; Zenith; from Orbit
  - tree: "[nsubj It/PRON] bought/VERB/buy [obj [det the] firm]"
    marks: {It: may-be-organisation, firm: may-be-organisation}
  - tree: "[nsubj Acme] bought/VERB/buy [obj rival [appos Zenith/PROPN]]"
    marks: {rival: may-be-organisation, Acme: not may-be-organisation}
  - tree: "[nsubj Ada] paid [obj $/SYM] [obl [case for] 5/NUM] [obl [case in] [nummod 2] parts]"
    marks: {$: may-be-amount, 5: may-be-amount, parts: may-be-amount}
  - tree: "[nsubj Acme/PROPN] bought/VERB/buy [obj Emma/PROPN/entity=other]"
    marks: {Acme: may-be-organisation}
