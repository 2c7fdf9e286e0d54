version: 1
doc: >
  Prepositions and conjunctions of several words. Treebanks and parsers draw them in many ways. Afterwards each
  hangs on its phrase or clause by the one word that gives its meaning.
tested-with: es/facts
stage: repair

rules:
  - id: measure-of-connector
    doc: In "dos días después de la guerra" the days measure the distance.
    before: modifier-of-preposition
    match:
      adverb: {via: advmod, form: {in: connector-adverbs}, has: obl|nmod|advcl|ccomp|xcomp|acl}
      measure: {to: adverb, before: adverb, is: [time, {via: obl}], lacks: case}
      verb: {to: measure, via: obl}
    do:
      - attach: {node: adverb, to: verb, as: advmod}
      - attach: {node: measure, to: adverb, as: advmod}
    examples:
      - tree: "[nsubj Ada/PROPN] llegó/VERB [obl días/NOUN/día [advmod después [obl [case de] Bo/PROPN]]]"
        gives: Ada; llegó días después de; Bo

  - id: adverb-as-preposition
    doc: In "cerca de Lima" the adverb is part of the preposition.
    before: modifier-of-preposition
    match:
      adverb: {via: advmod|obl, form: {in: connector-adverbs}, lacks: case|det}
      noun: {from: adverb, via: obl|nmod, side: right, has: {via: case, is: linking-word}, not: clausal}
      head: {to: adverb, any: [{upos: [VERB, AUX, ADJ]}, {has: cop}]}
    do:
      - attach: {node: noun, to: head, as: obl}
      - attach: {node: adverb, to: noun, as: case}
    examples:
      - tree: "[nsubj Ada/PROPN] vive/VERB [advmod cerca [obl [case de] Lima/PROPN]]"
        gives: Ada; vive cerca de; Lima
      - tree: "[nsubj Ada/PROPN] [cop es] juez/NOUN [advmod cerca [obl [case de] Lima/PROPN]]"
        gives: Ada; es juez cerca de; Lima

  - id: preposition-as-adverb
    doc: So it is where it hangs on the noun.
    before: modifier-of-preposition
    match:
      adverb: {via: advmod, form: {in: connector-adverbs}, has: {via: fixed, is: linking-word}}
      noun: {to: adverb, via: advmod, after: adverb, is: {via: obl|nmod}, lacks: case|nummod}
    do:
      - relabel: {from: noun, to: adverb, as: case}
    examples:
      - tree: "[nsubj Ada/PROPN] vive/VERB [obl [advmod cerca [fixed de/ADP]] Lima/PROPN]"
        gives: Ada; vive cerca de; Lima

  - id: word-as-conjunction
    doc: The clause after "antes de que" or "en caso de que" modifies the verb.
    match:
      word:
        via: advmod|obl
        any:
          - form: {in: connector-adverbs}
          - {form: {in: connector-nouns}, has: case, lacks: amod}
          - has: {via: fixed, form: {in: connector-nouns}}
      clause: {from: word, via: ccomp|xcomp|advcl|acl, side: right, is: clausal}
      head: {to: word}
    do:
      - attach: {node: clause, to: head, as: advcl}
      - attach: {node: word, to: clause, as: mark}
    examples:
      - tree: "[nsubj Ada/PROPN] irá/VERB [obl [case en] caso [acl [mark de] [mark que] [nsubj Bo/PROPN] vaya]]"
        gives: ["Bo; vaya [condition]", "Ada; irá [condition]"]
      - tree: "[nsubj Ada/PROPN] salió/VERB [advmod antes [advcl [mark de] comer/VERB/VerbForm=Inf]]"
        edges: comer -mark-> antes
      - tree: "[nsubj Ada/PROPN] irá/VERB [advmod a/ADP [fixed menos/ADV] [advcl [mark que] llueva]]"
        gives: Ada; irá [condition]

  - id: adverb-as-conjunction
    doc: In "antes de comer" it is part of the conjunction.
    before: modifier-of-marker
    match:
      adverb: {via: advmod, form: {in: connector-adverbs}, next: {via: mark, is: linking-word}}
      clause: {to: adverb, after: adverb, has: {via: mark, just-after: adverb}}
    do:
      - relabel: {from: clause, to: adverb, as: mark}
    examples:
      - tree: "[nsubj Ada/PROPN] sale/VERB [advcl [advmod antes] [mark de] comer]"
        edges: comer -mark-> antes

  - id: end-of-conjunction
    doc: The "de" and "que" of "después de que" say nothing by themselves.
    match:
      link: {via: mark, is: linking-word}
      clause: {to: link, via: mark, is: {via: advcl|xcomp|root}}
      first: {from: clause, via: mark, before: link, not: linking-word}
    do:
      - attach: {node: link, to: first, as: fixed}
    examples:
      - tree: "[nsubj Ada/PROPN] salió/VERB [advcl [mark después] [mark de] [mark que] [nsubj Bo/PROPN] ganara]"
        gives: Bo; ganara

  - id: head-of-connector
    doc: It is "menos" that makes "a menos que" a condition, and "a" does not make it a purpose.
    match:
      first: {via: mark|case, has: fixed}
      key: {from: first, via: fixed, form: {in: connector-nouns}}
      head: {to: first, via: mark|case}
    do:
      - attach: {node: key, to: head, as: "{first.label}"}
      - move-dependents: {from: first, to: key, via: any}
      - attach: {node: first, to: key, as: fixed}
    examples:
      - tree: "[nsubj Ada/PROPN] irá/VERB [advcl [mark a [fixed menos/ADV] [fixed que/SCONJ]] llueva]"
        gives: Ada; irá [condition]

  - id: connector-over-conjunct
    doc: In "a causa de A y de B" only the end of the preposition is repeated.
    after: split-conjuncts
    match:
      conjunct: {is: distributive, has: {via: case, is: linking-word, shared: no, lacks: fixed}}
      first: {to: conjunct, via: conj, is: {via: obl}, has: {via: case, any: [{has: case|fixed}, {next: {via: case}}]}}
      own: {from: conjunct, via: case, shared: no}
    all:
      prepositions: {from: first, via: case}
    do:
      - unlink: {from: conjunct, to: own}
      - link: {from: conjunct, to: prepositions, as: case}
    examples:
      - tree: "[nsubj Ada/PROPN] vive/VERB [obl [case cerca [fixed de/ADP]] ríos [conj [cc y] [case de] lagos/NOUN]]"
        gives: Ada; vive cerca de; lagos
      - tree: "[nsubj Ada/PROPN] gana/VERB [obl [case gracias] [case a] Bo/PROPN [conj [cc y] [case a] Eva/PROPN]]"
        gives: Ada; gana gracias a; Eva

  - id: adverb-before-oblique
    doc: In "alrededor de la casa" the adverb is part of the preposition, even where both hang on the verb.
    before: modifier-of-preposition
    match:
      adverb: {via: advmod, form: {in: connector-adverbs}, lacks: {via: any, side: right}}
      link: {just-after: adverb, via: case, is: linking-word}
      noun: {to: link, is: {via: obl|nmod}, not: [{to: adverb, via: any+}, {from: adverb, via: any+}]}
    do:
      - attach: {node: adverb, to: noun, as: case}
    examples:
      - tree: "[nsubj Ada/PROPN] corre/VERB [advmod alrededor] [obl [case de] Lima/PROPN]"
        gives: Ada; corre alrededor de; Lima

  - id: verb-as-preposition
    doc: In "a partir de mayo" nobody leaves.
    stage: repair
    match:
      verb: {form: {in: starting-verbs}, via: advcl|acl, lacks: nsubj}
      first: {just-before: verb, via: mark|case, word: {in: dative-prepositions}}
      source: {from: verb, via: obl|obj, has: {via: case, just-after: verb}}
      head: {to: verb, upos: VERB}
    do:
      - attach: {node: source, to: head, as: obl}
      - attach: {node: first, to: source, as: case}
      - attach: {node: verb, to: first, as: fixed}
    examples:
      - tree: "[nsubj Ada/PROPN] canta/VERB [advcl [mark a] partir/VERB/VerbForm=Inf [obl [case de] mayo]]"
        gives: Ada; canta a partir de; mayo

  - id: phrase-as-conjunction
    doc: Before an adverbial clause with no other conjunction, "en cuanto" or "una vez" is one.
    before: head-of-connector
    match:
      word: {via: fixed, form: {in: temporal-markers}}
      first: {to: word, lacks: {via: fixed, after: word}, form: {not: {in: idiom-openers}}}
      clause: {to: first, via: advmod, after: first, is: {via: advcl, side: left}, lacks: mark}
    do:
      - attach: {node: word, to: clause, as: mark}
      - attach: {node: first, to: word, as: fixed}
    examples:
      - tree: >-
          [advcl [advmod en/ADP [fixed cuanto/NOUN]] [nsubj Bo/PROPN] llegue/VERB/Mood=Sub] [nsubj Ada/PROPN]
          saldrá/VERB
        gives: Ada; saldrá [condition]

  - id: verb-as-conjunction
    doc: '"Suponiendo que" and "pourvu que" are conjunctions, although parsers take them for clauses.'
    before: end-of-conjunction
    match:
      word: {via: advcl|acl, upos: VERB, VerbForm: [Ger, Part], form: {in: conditional-markers}, lacks: aux|nsubj}
      clause: {from: word, via: ccomp}
      verb: {to: word, via: "obj|obl? advcl|acl", upos: VERB}
    do:
      - attach: {node: clause, to: verb, as: advcl}
      - attach: {node: word, to: clause, as: mark}
    examples:
      - tree: "[advcl Suponiendo/VERB/VerbForm=Ger [ccomp [mark que] llueva/VERB]] [nsubj Ada/PROPN] irá/VERB"
        gives: Ada; irá [condition]
