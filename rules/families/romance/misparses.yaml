version: 1
doc: Trees that no Romance sentence has, and that cannot be mended. Their facts are given only on request.
tested-with: es/facts
include: rules/well-formedness
stage: phrases

disable: missing-copula

rules:
  - id: disagreeing-subject
    doc: A verb has the number of its subject.
    match:
      subject: {via: nsubj, upos: NOUN, shared: no, side: left}
      verb: {to: subject, lacks: attr}
    any:
      - {verb: {is: plural-clause}, subject: {is: singular-noun}}
      - {verb: {is: singular-clause}, subject: {is: plural-noun}}
    do:
      - set: {verb: {misparsed: disagreeing-subject}}
    examples:
      - tree: "[nsubj [det el] río/NOUN/Number=Sing] crecen/VERB/VerbForm=Fin|Number=Plur"
        marks: {crecen: misparsed=disagreeing-subject}
      - tree: "[nsubj ríos/NOUN/Number=Plur] crece/VERB/VerbForm=Fin|Number=Sing"
        marks: {crece: misparsed=disagreeing-subject}

  - id: disagreeing-participle
    doc: A past participle has the gender and the number of its noun.
    match:
      participle: {via: acl, VerbForm: Part, Gender: present, Number: present, lacks: aux|mark}
      noun: {to: participle, upos: NOUN, Gender: present, Number: present, lacks: conj}
    unless:
      - noun: {Gender: {same: participle}, Number: {same: participle}}
    do:
      - set: {participle: {misparsed: disagreeing-participle}}
    examples:
      - tree: "río/NOUN/Gender=Masc|Number=Sing [acl vista/VERB/VerbForm=Part|Gender=Fem|Number=Sing [obl [case en] mayo]]"
        marks: {vista: misparsed=disagreeing-participle}
      - tree: >-
          río/NOUN/Gender=Masc|Number=Sing [acl visto/VERB/VerbForm=Part|Gender=Masc|Number=Sing [obl [case en] mayo]]
        fires: no

  - id: two-objects
    doc: A verb has one direct object.
    match:
      second: {via: obj, upos: [NOUN, PROPN], lacks: case, shared: no, side: right}
      verb: {to: second}
      first: {from: verb, via: obj, upos: [NOUN, PROPN], lacks: case, shared: no, before: second}
    do:
      - set: {second: {misparsed: two-objects}}
    examples:
      - tree: "vende/VERB [obj pan] [obj sal]"
        marks: {sal: misparsed=two-objects}

  - id: two-subjects
    doc: And one subject.
    match:
      second: {via: csubj, shared: no}
      verb: {to: second, has: {via: nsubj, shared: no, upos: [NOUN, PROPN]}}
    do:
      - set: {verb: {misparsed: two-subjects}}
    examples:
      - tree: "[nsubj Ada/PROPN] gana/VERB [csubj [mark que] llueve]"
        marks: {gana: misparsed=two-subjects}

  - id: bare-oblique
    doc: Only a time or a measure modifies a verb without a preposition.
    match:
      noun: {via: obl, upos: [NOUN, PROPN, X, ADJ], lacks: case|mark|nummod|ref, not: time}
    do:
      - set: {noun: {misparsed: bare-oblique}}
    examples:
      - tree: "vende/VERB [obj pan] [obl sal]"
        marks: {sal: misparsed=bare-oblique}

  - id: predicate-without-verb
    doc: A clause never drops its copula.
    match:
      word: {is: predicate, upos: {not: [VERB, AUX]}, lacks: aux}
    do:
      - set: {word: {misparsed: no-verb}}
    examples:
      - tree: "[nsubj Ada/PROPN] piloto/NOUN"
        marks: {piloto: misparsed=no-verb}
