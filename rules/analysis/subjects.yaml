version: 1
doc: Subjects that are understood.
tested-with: en/analysis
stage: understood-subjects

rules:
  - id: subject-of-conjunct
    doc: A coordinated verb takes the subject of the nearest verb before it, if it agrees with that verb.
    match:
      other: {is: predicate, lacks: nsubj|csubj, not: agreement-mismatch}
      first: {to: other, via: conj}
      giver: {from: first, via: "conj?", before: other, has: nsubj|csubj}
    unless:
      - nearer: {from: first, via: conj, after: giver, before: other, has: {via: nsubj, shared: no}}
    do:
      - copy-dependents: {from: giver, to: other, via: nsubj|csubj}
    examples:
      - tree: "[nsubj cats] purr/VERB [conj [cc and] sleep/VERB]"
        edges: sleep -nsubj-> cats
      - tree: "[nsubj cats] purr/VERB [conj [punct ,] [nsubj dogs] bark/VERB] [conj [cc and] bite/VERB]"
        edges: [bite -nsubj-> dogs, not bite -nsubj-> cats]
      - tree: "[nsubj gatos] llegan/VERB/VerbForm=Fin|Number=Plur [conj [cc y] llueve/VERB/VerbForm=Fin|Number=Sing]"
        fires: no
        tested-with: es/analysis
      - tree: >-
          [nsubj gatos] [aux han/VerbForm=Fin|Number=Plur] ido/VERB [conj [cc y] llueve/VERB/VerbForm=Fin|Number=Sing]
        fires: no
        tested-with: es/analysis
      - tree: >-
          [nsubj Ada/PROPN] llegó/VERB/VerbForm=Fin|Number=Sing [conj [cc y] cantaron/VERB/VerbForm=Fin|Number=Plur]
        fires: no
        tested-with: es/analysis
      - tree: >-
          [nsubj Ada/PROPN] [aux ha/VerbForm=Fin|Number=Sing] llegado/VERB [conj
          [cc y] cantan/VERB/VerbForm=Fin|Number=Plur]
        fires: no
        tested-with: es/analysis
      - tree: "[nsubj Ada/PROPN] llegó/VERB/VerbForm=Fin|Person=3 [conj [cc y] canté/VERB/VerbForm=Fin|Person=1]"
        fires: no
        tested-with: es/analysis
      - tree: "[nsubj yo/PRON] llegué/VERB/VerbForm=Fin|Person=1 [conj [cc y] cantó/VERB/VerbForm=Fin|Person=3]"
        fires: no
        tested-with: es/analysis

  - id: object-control
    doc: The object of "persuade" does what the infinitive says.
    match:
      verb: {is: predicate, lacks: nsubj|csubj}
      governor: {to: verb, via: xcomp, word: {not: {in: subject-control-verbs}}}
      object: {from: governor, via: obj|iobj, Reflex: absent}
    do:
      - link: {from: verb, to: object, as: nsubj}
    examples:
      - tree: "[nsubj we/PRON] asked/VERB [obj Ada/PROPN] [xcomp [mark to/PART] sing]"
        edges: sing -nsubj-> Ada

  - id: subject-control
    doc: Otherwise the subject does, as it does for a participle or an infinitive that modifies the clause.
    match:
      verb: {is: predicate, lacks: nsubj|csubj, any: [{via: xcomp}, non-finite, {VerbForm: absent}]}
      governor: {to: verb, via: xcomp|advcl, has: nsubj|csubj}
    unless:
      - {verb: {via: advcl}, governor: {lacks: nsubj}}
      # In "it rained, causing floods" it is the whole event that causes them.
      - verb: {via: advcl, form: {in: resultative-participles}, lacks: mark}
      # In "was built using steel" it is the builder who uses it.
      - verb: {via: advcl, lacks: mark, has: obj, any: [{not: set-off}, {form: {in: instrumental-participles}}]}
        governor: {any: [passive, {via: acl, VerbForm: Part}]}
      # In "blamed her for leaving" it is not the subject who left.
      - verb: {via: advcl, not: infinitive, has: {via: mark, word: {in: governed-markers}}}
        governor: {has: obj}
      - verb: {via: advcl, has: {via: mark, word: {in: means-markers}}}
        governor: {any: [passive, {via: acl, VerbForm: Part, Tense: Past}]}
    do:
      - copy-dependents: {from: governor, to: verb, via: nsubj|csubj}
    examples:
      - tree: "[nsubj Ada/PROPN] left/VERB [advcl singing/VERB/VerbForm=Ger]"
        edges: singing -nsubj-> Ada
      - tree: "[nsubj Ada/PROPN] wants/VERB [xcomp [aux will/VerbForm=Fin] win/VerbForm=Inf]"
        edges: win -nsubj-> Ada
      - tree: "[nsubj Ada/PROPN] left/VERB [advcl singing]"
        edges: singing -nsubj-> Ada
      - tree: "[csubj smoking] kills/VERB [advcl acting/VerbForm=Ger [advmod slowly]]"
        fires: no
      - tree: "[nsubj it/PRON] rained/VERB [advcl [punct ,] causing/VerbForm=Ger [obj floods]]"
        fires: no
      - tree: "[nsubj:pass it/PRON] [aux:pass was] built/VERB [advcl copying/VerbForm=Ger [obj plans]]"
        fires: no
      - tree: "[nsubj:pass it/PRON] [aux:pass was] built/VERB [advcl [punct ,] employing/VerbForm=Ger [obj steel]]"
        fires: no
      - tree: "bridges/NOUN [acl built/VerbForm=Part|Tense=Past [advcl employing/VerbForm=Ger [obj steel]]]"
        fires: no
      - tree: "[nsubj we/PRON] blamed/VERB [obj her/PRON] [advcl [mark for] leaving/VerbForm=Ger]"
        fires: no
      - tree: "[nsubj:pass it/PRON] [aux:pass was] made/VERB [advcl [mark by] boiling/VerbForm=Ger]"
        fires: no
      - tree: "jam/NOUN [acl made/VerbForm=Part|Tense=Past [advcl [mark by] boiling/VerbForm=Ger]]"
        fires: no

  - id: dropped-subject
    doc: A finite verb may leave its subject to its ending. The subject is then an empty node.
    stage: dropped-subjects
    match:
      verb:
        is: predicate
        lacks: nsubj|csubj
        not: [non-finite, {via: xcomp}]
        Mood: {not: Imp}
    all:
      followers: {from: verb, via: xcomp|conj+, is: [predicate, non-finite], lacks: nsubj|csubj}
    do:
      - add: {node: subject, upos: PRON, before: verb}
      - link: {from: verb, to: subject, as: nsubj}
      - link: {from: followers, to: subject, as: nsubj}
    examples:
      - tree: "vendió/VERB/VerbForm=Fin [obj pan]"
        gives: "; vendió; pan"
        tested-with: universal/facts

patterns:
  agreement-mismatch:
    doc: A finite conjunct whose person or number differs from the first verb's.
    VerbForm: Fin
    any:
      - {Number: Sing, under: {via: conj, is: plural-verb}}
      - {Number: Plur, under: {via: conj, is: singular-verb}}
      - {Person: ["1", "2"], under: {via: conj, Person: "3"}}
      - {Person: "3", under: {via: conj, Person: ["1", "2"]}}
  plural-verb:
    doc: A verb whose finite form is plural.
    any: [{VerbForm: Fin, Number: Plur}, {has: {via: aux, VerbForm: Fin, Number: Plur}}]
  singular-verb:
    doc: A verb whose finite form is singular.
    any: [{VerbForm: Fin, Number: Sing}, {has: {via: aux, VerbForm: Fin, Number: Sing}}]
