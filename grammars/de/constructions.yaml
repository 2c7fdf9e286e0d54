version: 1
doc: What German has of its own.
tested-with: de/facts

include: rules/analysis/overt-subjects

patterns:
  future: {lemma: werden}
  may-restrict:
    doc: German sets a comma before every clause, so the comma says nothing.
    via: acl

rules:
  - id: particle-verb
    doc: A separable particle is written before its verb.
    match:
      verb: {upos: VERB}
      particle: {from: verb, via: "compound:prt", upos: {not: PRON}}
    do:
      - set: {verb: {lemma: "{particle.form}{verb.lemma}"}}
    examples:
      - tree: "[nsubj Preise] steigen/VERB [compound:prt an/ADP]"
        marks: {steigen: lemma=ansteigen}

  - id: reported-subjunctive
    doc: The present subjunctive of a main clause marks it as somebody's words.
    stage: stance
    match:
      clause: {is: predicate, via: root}
      finite: {from: clause, via: aux?, Mood: Sub, Tense: Pres, form: {regex: ".*e|sei|seien"}}
    do:
      - scope: {node: clause, kind: attribution, text: {word: finite}}
    examples:
      - tree: "[nsubj Ada/PROPN] habe/VERB/Mood=Sub|Tense=Pres [obj Zeit]"
        gives: Ada; habe; Zeit [attribution]
