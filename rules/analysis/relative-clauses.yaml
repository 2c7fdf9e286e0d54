version: 1
doc: >
  A clause on a noun lacks an argument, or has a pronoun for it. The pronoun, or an empty node in the gap,
  gets a `ref` edge to the noun.
tested-with: en/analysis
stage: arguments

rules:
  - id: relative-clause
    doc: Not every treebank has the subtype `relcl`. A finite clause without a marker is relative too.
    match:
      clause:
        via: acl
        is: predicate
        any:
          - via: "acl:relcl"
          - has: {via: nsubj|obj|obl|iobj, side: left, is: relative-pronoun}
          - {side: right, lacks: mark, not: non-finite, VerbForm: present}
    unless:
      # In "the rumour that it sank" nothing is missing: the clause is the noun's content.
      - clause:
          has: [nsubj, {via: mark, word: {in: complementisers}}]
          any: [{has: obj|attr|ccomp}, {under: {word: {in: content-nouns}}}]
      - clause:
          under: {word: {in: content-nouns}}
          has: [nsubj, obj|attr]
          lacks: {via: nsubj|obj|obl|iobj|attr|advmod, any: [relative-pronoun, {upos: ADP}]}
    do:
      - mark: {clause: relative}
    examples:
      - tree: "cats/NOUN [acl [nsubj that/PRON/PronType=Rel] purr]"
        marks: {purr: relative}
      - tree: "[det the] rumour/NOUN [acl:relcl [nsubj we/PRON] sold/VERB [obj maps]]"
        marks: {sold: not relative}
        fires: no
      - tree: "maps/NOUN [acl [nsubj Ada/PROPN] drew/VerbForm=Fin]"
        marks: {drew: relative}
      - tree: "[det the] delay/NOUN [acl:relcl [mark that] [nsubj we/PRON] lost [obj maps]]"
        fires: no
      - tree: "[det the] rumour/NOUN [acl:relcl [mark that] [nsubj it/PRON] sank]"
        fires: no
      - tree: "[det the] rumour/NOUN [acl:relcl [nsubj which/PRON] shook [obj us/PRON]]"
        marks: {shook: relative}
      - tree: "[det the] idea/NOUN [acl:relcl [nsubj we/PRON] built [obj it/PRON] [obl on/ADP]]"
        marks: {built: relative}

  - id: relative-pronoun
    doc: A relative pronoun stands for the noun on which its clause hangs.
    match:
      clause: {is: relative}
      noun: {to: clause, via: acl, not: predicate}
      pronoun:
        from: clause
        via: conj? xcomp* nsubj|obj|iobj|obl|attr nmod|det?
        is: relative-pronoun
        lacks: ref
        not: {via: det, Definite: Def}
    do:
      - link: {from: pronoun, to: noun, as: ref}
      - mark: {clause: antecedent-found}
    examples:
      - tree: "cats/NOUN [acl:relcl [nsubj that/PRON/PronType=Rel] purr]"
        edges: that -ref-> cats

  - id: relative-adverb
    doc: After "where" or "when" no argument is missing.
    match:
      clause:
        is: relative
        has: {via: advmod|mark, side: left, any: [{PronType: [Rel, Int]}, {form: {in: relative-adverbs}}]}
    unless:
      - marker: {from: clause, via: mark, form: {in: relative-pronouns}}
    do:
      - mark: {clause: antecedent-found}
    examples:
      - tree: "town/NOUN [acl:relcl [advmod where] [nsubj Ada/PROPN] lives]"
        marks: {lives: antecedent-found}
      - tree: "città/NOUN [acl:relcl [advmod dove/ADV/PronType=Rel] [nsubj Ada/PROPN] vive]"
        marks: {vive: antecedent-found}
      - tree: "map/NOUN [acl:relcl [mark that/SCONJ/PronType=Rel] [nsubj Ada/PROPN] drew]"
        fires: no

  - id: place-of-relative
    doc: In "in Rome, where she lives" she lives in Rome.
    match:
      clause: {is: relative}
      adverb: {from: clause, via: advmod, side: left, form: {in: locating-adverbs}}
      noun: {to: clause, via: acl, upos: [NOUN, PROPN, NUM]}
      preposition: {from: noun, via: case, form: {in: locating-prepositions}}
    do:
      - add: {node: gap, upos: PRON, after: adverb}
      - link: {from: clause, to: gap, as: obl}
      - link: {from: gap, to: preposition, as: case}
      - link: {from: gap, to: noun, as: ref}
    examples:
      - tree: "[case in] Rome/PROPN [acl:relcl [advmod where] [nsubj Ada/PROPN] lives]"
        gives: Ada; lives in; Rome
        tested-with: en/facts

  - id: subject-gap
    doc: A participle or a relative clause without a subject speaks of its noun.
    match:
      clause:
        is: predicate
        not: antecedent-found
        lacks: [nsubj|csubj, {via: aux, Person: ["1", "2"]}]
        Person: {not: ["1", "2"]}
        any: [relative, {VerbForm: {not: Inf}, lacks: mark}]
      noun: {to: clause, via: acl, not: predicate}
    unless:
      - clause: {Number: present, VerbForm: Fin, is: {Number: {not: {same: noun}}}}
        noun: {Number: present, lacks: conj}
    do:
      - add: {node: gap, upos: PRON, before: clause}
      - link: {from: clause, to: gap, as: nsubj}
      - link: {from: gap, to: noun, as: ref}
      - mark: {clause: antecedent-found}
    examples:
      - tree: "[nsubj maps [acl drawn/VERB/VerbForm=Part [obl [case by] Ada/PROPN]]] sell/VERB"
        gives: maps; drawn by; Ada
        tested-with: en/facts
      - tree: "cats/NOUN [acl:relcl [mark that] purr]"
        gives: cats; purr
        tested-with: en/facts
      - tree: "gato/NOUN/Number=Sing [acl:relcl [mark que] vieron/VerbForm=Fin|Number=Plur]"
        fires: no

  - id: stranded-preposition
    doc: In "the town she lives in" the noun is the preposition's missing object.
    match:
      clause: {is: relative, not: antecedent-found}
      noun: {to: clause, via: acl}
      verb: {from: clause, via: xcomp*}
      preposition: {from: verb, via: obl, upos: ADP}
    do:
      - add: {node: gap, upos: PRON, after: preposition}
      - link: {from: verb, to: gap, as: obl}
      - link: {from: gap, to: preposition, as: case}
      - relabel: {from: verb, to: preposition, as: dep}
      - link: {from: gap, to: noun, as: ref}
      - mark: {clause: antecedent-found}
    examples:
      - tree: "[det the] town/NOUN [acl:relcl [nsubj she/PRON] lives [obl in/ADP]]"
        gives: she; lives in; the town
        tested-with: en/facts

  - id: purpose-after-gap
    doc: In "the tools we need to mend it" the infinitive has its object, so the noun is that of the first verb.
    match:
      clause:
        is: relative
        lemma: {in: strictly-transitive-verbs}
        not: [antecedent-found, passive]
        lacks: obj|ccomp
      infinitive: {from: clause, via: xcomp, is: infinitive, has: obj, lacks: xcomp|ccomp}
      noun: {to: clause, via: acl, word: {not: {in: circumstance-nouns}}}
    do:
      - relabel: {from: clause, to: infinitive, as: advcl}
    examples:
      - tree: >-
          [det the] tools/NOUN [acl:relcl [nsubj we/PRON] need [xcomp [mark to/PART] mend/VerbForm=Inf [obj it/PRON]]]
        gives: we; need; the tools
        tested-with: en/facts

  - id: object-gap
    doc: A relative clause with no pronoun and no object lacks the object.
    match:
      clause: {is: relative, not: antecedent-found}
      noun: {to: clause, via: acl, not: predicate, word: {not: {in: circumstance-nouns}}}
      verb: {from: clause, via: xcomp*, upos: VERB, lacks: obj|xcomp|ccomp, not: passive}
    do:
      - add: {node: gap, upos: PRON, after: verb}
      - link: {from: verb, to: gap, as: obj}
      - link: {from: gap, to: noun, as: ref}
    examples:
      - tree: "[det the] map/NOUN [acl:relcl [nsubj she/PRON] drew]"
        gives: she; drew; the map
        tested-with: en/facts

  - id: share-relative-object
    doc: In "a map that she drew and sold" both verbs have the pronoun for their object.
    match:
      clause: {is: relative}
      pronoun: {from: clause, via: obj, has: ref}
      other:
        from: clause
        via: conj
        upos: VERB
        lacks: nsubj|obj|xcomp|ccomp|attr
        not: [passive, {word: {in: intransitive-verbs}}]
    do:
      - link: {from: other, to: pronoun, as: obj}
    examples:
      - tree: "maps/NOUN [acl:relcl [obj that/PRON] [nsubj she/PRON] drew [conj [cc and] sold/VERB]]"
        edges: sold -obj-> that

marks:
  antecedent-found: A relative clause in which the noun's place has been found.
