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

  - id: als-as-preposition
    doc: Some treebanks treat "als" and "wie" before a noun as conjunctions. Only "sowohl … als" is one.
    before: clause-of-noun
    match:
      phrase: {not: clausal}
      als: {from: phrase, via: cc, form: [als, wie], not: {next: {form: auch}}}
    do:
      - relabel: {from: phrase, to: als, as: case}
    examples:
      - tree: "[nsubj Ada/PROPN] gilt/VERB [obl [cc als] Genie]"
        edges: Genie -case-> als

  - id: role-of-argument
    doc: The phrase with "als" on a subject or object says in which role it takes part, and belongs to the verb.
    after: als-as-preposition
    match:
      noun: {}
      role: {from: noun, via: conj|acl|appos, has: {via: case, form: als}, lacks: cc}
      verb: {to: noun, via: nsubj|obj, upos: VERB}
    do:
      - attach: {node: role, to: verb, as: obl}
    examples:
      - tree: "[nsubj Ada/PROPN [conj [cc als] Pilotin/NOUN]] arbeitet/VERB"
        edges: arbeitet -obl-> Pilotin

  - id: comparison-on-noun
    after: role-of-argument
    match:
      noun: {}
      phrase: {from: noun, via: conj, has: {via: case, form: [als, wie]}, lacks: cc, not: {previous: {form: ","}}}
    do:
      - relabel: {from: noun, to: phrase, as: nmod}
    examples:
      - tree: "Städte/NOUN [conj [cc wie] Rom/PROPN]"
        edges: Städte -nmod-> Rom

  - id: dative-object
    doc: An oblique in the dative without a preposition is an indirect object.
    stage: repair
    match:
      verb: {upos: VERB}
      object: {from: verb, via: "obl:arg", lacks: case}
    do:
      - relabel: {from: verb, to: object, as: iobj}
    examples:
      - tree: "[nsubj Ada/PROPN] hilft/VERB [obl:arg Bo/PROPN]"
        edges: hilft -iobj-> Bo

  - id: zu-infinitive
    doc: Some treebanks give an infinitive no features.
    after: finite-by-mood
    match:
      verb:
        upos: VERB
        VerbForm: absent
        lacks: nsubj
        any: [{has: {via: mark|aux, form: [zu, um]}}, {form: {regex: '\w+zu\w+n'}}]
    do:
      - set: {verb: {VerbForm: Inf}}
    examples:
      - tree: "[mark um] abzureisen/VERB"
        marks: {abzureisen: VerbForm=Inf}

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
