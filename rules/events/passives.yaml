version: 1
doc: The first argument of an event that does not say who acts.
tested-with: en/events
stage: events

marks:
  participle: The participle of a passive, without the ending by which it agrees.

lexicons:
  passive-lemma:
    doc: The auxiliary that stands `before` or `after` the participle in a lemma, and the participle's plain `ending`.
    words: {}
  participle-endings:
    doc: Those by which a participle agrees with its subject.
    words: []

patterns:
  plain-participle:
    doc: A participle that only seems to have such an ending.
    is: never

rules:
  - id: participle-of-passive
    doc: '"Fundada" and "fundados" are one relation.'
    match:
      verb: {upos: VERB, any: [turned, agentless]}
    optional:
      plain: {same: verb, is: plain-participle}
    do:
      - set: {verb: {participle: "{verb.word - participle-endings}{passive-lemma[ending]}"}}
      - set: {plain: {participle: "{plain.word}"}}
    examples:
      - tree: "[nsubj:pass Lima] [aux:pass fue] fundada/VERB/fundar [obl [case en] 1535/NUM]"
        tested-with: es/events
        gives: {lemma: ser fundado, relation: fue fundada, subject: Lima, time: 1535}
      - tree: "[nsubj:pass Emma] [aux:pass was] written/VERB/write [obl [case by] Austen/PROPN]"
        marks: {written: participle=written}

  - id: passive-as-stated
    doc: With no agent, the deep object comes first, and the lemma is a passive one.
    match:
      verb: {is: agentless}
    all:
      subjects: {from: verb, via: nsubj|csubj}
      attributes: {from: verb, via: deep-oblique, is: {via: attr}, lacks: case}
      particles: {from: verb, via: compound, side: right}
    do:
      - relabel: {from: verb, to: subjects, via: deep-object|deep-oblique, as: deep-subject}
      - relabel: {from: verb, to: attributes, via: deep-oblique, as: deep-object}
      - set: {verb: {action: "{passive-lemma[before]} {verb.participle} {particles.word} {passive-lemma[after]}"}}
    examples:
      - tree: "[nsubj:pass Zenith] [aux:pass was] bought/VERB/buy [obl [case in] 2019/NUM]"
        gives: {lemma: be bought, relation: was bought, subject: Zenith, time: 2019}

  - id: subject-of-impersonal
    doc: In "se vendió la casa" it is the house that is spoken of.
    match:
      subject: {via: deep-subject, is: added, lacks: ref}
      verb: {to: subject, via: deep-subject, has: {via: "expl:pass|expl:impers"}}
      object: {from: verb, via: deep-object}
    do:
      - unlink: {from: verb, to: subject, via: deep-subject}
      - relabel: {from: verb, to: object, via: deep-object, as: deep-subject}
    examples:
      - tree: "[expl:pass Se] vendió/VERB/vender [obj [det la] casa]"
        tested-with: es/events
        gives: la casa; Se vendió

  - id: unknown-subject
    doc: An infinitive or a noun that says only what is acted on has an empty subject, and is not asserted.
    match:
      verb: {is: event, has: deep-object, lacks: deep-subject|nsubj|csubj, not: [{via: root}, {Mood: Imp}]}
    optional:
      helper: {from: verb, via: status}
    do:
      - add: {node: subject, upos: PRON, before: verb}
      - link: {from: verb, to: subject, as: deep-subject}
      - scope: {node: verb, kind: embedded}
      - unlink: {from: verb, to: helper, via: status}
    examples:
      - tree: "[nsubj [det The] cost [acl [mark of] building/VERB/build/VerbForm=Ger [obj dams]]] rose"
        gives: "; building; dams [embedded, embedded]"
