version: 1
doc: Case is often ambiguous, so the parser confuses subject, object and predicate. Word order settles it.
tested-with: de/conversion/tiger
stage: rewrite

rules:
  - id: first-noun-of-an-equation
    match:
      verb: {lemma: sein}
      first: {from: verb, via: pd, upos: NOUN, side: left}
      second: {from: verb, via: sb, upos: [NOUN, PROPN], side: right}
    do:
      - relabel: {from: verb, to: first, as: sb}
      - relabel: {from: verb, to: second, as: pd}
    examples:
      - tree: "[pd [nk der/DET] Grund/NOUN] war/AUX/sein [sb [nk das/DET] Wetter/NOUN]"
        edges: ["Wetter -nsubj-> Grund"]

  - id: predicate-taken-for-subject
    doc: "`sein`, `werden` and `bleiben` need a predicate, and a later conjunct can borrow its subject."
    match:
      verb: {lemma: [sein, werden, bleiben], lacks: [pd, oc]}
      noun: {from: verb, via: sb, side: right, upos: NOUN}
    any:
      - verb: {via: cj}
      - subject: {from: verb, via: sb, before: noun}
    do:
      - relabel: {from: verb, to: noun, as: pd}
    examples:
      - tree: "[sb sie/PRON] lernte [cd und/CCONJ [cj wurde/AUX/werden [sb Ärztin/NOUN]]]"
        edges: ["wurde -xcomp-> Ärztin"]

  - id: second-subject-is-object
    match:
      verb: {upos: VERB, lacks: oa}
      subject: {from: verb, via: sb, side: left, upos: [NOUN, PROPN, PRON]}
      second: {from: verb, via: sb, side: right, upos: [NOUN, PROPN]}
    do:
      - relabel: {from: verb, to: second, as: oa}
    examples:
      - tree: "[sb sie/PRON] rief [sb [nk die/DET] Polizei/NOUN]"
        edges: ["rief -obj-> Polizei"]

  - id: first-object-is-subject
    match:
      verb: {VerbForm: Fin, Mood: {not: Imp}, via: {not: cj}, lacks: [sb, ep]}
      first: {from: verb, via: oa, Reflex: absent}
      second: {from: verb, via: oa, after: first}
    do:
      - relabel: {from: verb, to: first, as: sb}
    examples:
      - tree: "[oa sie/PRON] macht/VERB/VerbForm=Fin [oa Witze/NOUN]"
        edges: ["macht -nsubj-> sie"]

  - id: prepositional-phrases-in-a-row
    doc: In `von 1970 bis 1985`, TIGER hangs one phrase on the other's preposition.
    match:
      head: {}
      second: {from: head, upos: ADP, via: [mo, mnr, op]}
      first: {from: second, via: [mo, mnr], upos: ADP, has: nk}
    do:
      - attach: {node: first, to: head, as: "{second.label}"}
    examples:
      - tree: "[mo [mo von/ADP [nk 1970/NUM]] bis/ADP [nk 1985/NUM]] lehrte"
        edges: ["lehrte -obl-> 1970", "lehrte -obl-> 1985"]
