version: 1
doc: For languages whose verbs enclose the clause. The relation spells them as a main clause would.
tested-with: de/events

slots:
  event:
    replaces: yes
    doc: The finite verb, its reflexive pronoun, then the rest.
    parts:
      ["{verb.support}", {first-verb: verb}, {reflexive: verb}, {event-words: verb, relational-noun: word}, {relators: verb}]

spans:
  first-verb:
    replace:
      - helper
      - {via: aux, is: finite-auxiliary, as: word}
      - {via: nsubj|csubj, under: {same: head, is: joined-particle, lacks: aux|compound}, as: no-words}
    words: own

examples:
  - tree: "[mark weil] [nsubj Ada] [obj Brot] gekauft/VERB/kaufen/VerbForm=Part [aux hat/AUX/haben/VerbForm=Fin]"
    gives: Ada; hat gekauft; Brot
  - tree: "[mark weil] [nsubj Salz] [obj sich/PRON/Reflex=Yes] auflöst/VERB/auflösen/VerbForm=Fin"
    gives: Salz; sich auflöst
