version: 1
doc: Treebanks draw "is" with an adjective or a participle in several ways, which are brought into one.
tested-with: de/facts
stage: repair

lexicons:
  state-auxiliaries: {doc: Say with a participle that something is in a state., words: []}

rules:
  - id: passive-of-state
    doc: A participle that has only "is" and adverbs is a predicated adjective.
    match:
      auxiliary: {via: "aux:pass", lemma: {in: state-auxiliaries}}
      participle: {to: auxiliary, lacks: [obl|obj|iobj|ccomp|xcomp|compound|conj, {via: "aux:pass", besides: auxiliary}]}
      subject: {from: participle, via: nsubj}
    do:
      - relabel: {from: participle, to: auxiliary, as: cop}
      - relabel: {from: participle, to: subject, as: nsubj}
      - set: {participle: {upos: ADJ}}
    examples:
      - tree: "[nsubj:pass wir/PRON] [aux:pass waren/AUX/sein] [advmod sehr] überrascht/VERB/VerbForm=Part"
        gives: wir; waren; sehr überrascht

  - id: phrase-of-adjective
    doc: A prepositional phrase before a predicated adjective is an oblique of the clause.
    match:
      phrase: {via: nmod, side: left, has: case}
      adjective: {to: phrase, upos: ADJ, has: cop, lacks: det}
    do:
      - relabel: {from: adjective, to: phrase, as: obl}
    examples:
      - tree: "[nsubj er/PRON] [cop ist] [nmod [case per] Funk] erreichbar/ADJ"
        gives: er; ist erreichbar; per Funk
