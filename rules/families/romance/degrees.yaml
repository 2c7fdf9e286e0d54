version: 1
doc: A superlative or a "tan … que" is true only with the phrase that completes it.
tested-with: es/facts
stage: repair

rules:
  - id: range-of-superlative
    doc: '"La ciudad más grande en la costa" or "después de Lima" is not the largest of all.'
    match:
      noun: {has: cop, upos: NOUN, is: ranked}
      phrase: {from: noun, via: obl, side: right, has: case}
    unless:
      - phrase: {is: set-off, lacks: {via: case, word: {in: sequence-markers}}}
    do:
      - relabel: {from: noun, to: phrase, as: nmod}
    examples:
      - tree: "[nsubj Ica/PROPN] [cop es] [det la] [amod mayor] ciudad/NOUN [obl [case tras] Lima/PROPN]"
        never: Ica; es; la mayor ciudad
      - tree: "[nsubj Ica/PROPN] [cop es] [det la] [amod mayor] ciudad/NOUN [obl [punct ,] [case con] [det un] puerto]"
        fires: no

  - id: graded-participle
    doc: In "el libro más leído en Lima" the participle is an adjective, and says nothing by itself.
    after: participle-tagged-as-adjective
    match:
      degree: {via: advmod, side: left, form: {in: selecting-adjectives}}
      participle: {to: degree, VerbForm: Part, is: {via: acl}, lacks: aux|cop|nsubj, not: set-off}
      noun: {to: participle}
    do:
      - relabel: {from: noun, to: participle, as: amod}
    examples:
      - tree: "[det el] libro/NOUN [acl [advmod más] leído/VERB/VerbForm=Part [obl [case en] Lima/PROPN]]"
        never: el libro; más leído en; Lima

  - id: clause-of-result
    doc: What is "tan seco que nada crece" is not just "tan seco".
    match:
      degree: {via: advmod, form: {in: result-adverbs}}
      adjective: {to: degree, upos: ADJ}
      clause: {from: adjective, via: csubj|ccomp|advcl, side: right, has: {via: mark, word: {in: complementisers}}}
    do:
      - relabel: {from: adjective, to: clause, as: acl}
      - mark: {clause: restrictive}
    examples:
      - tree: "[nsubj Ica/PROPN] [cop es] [advmod tan] seca/ADJ [csubj [mark que] [nsubj nada/PRON] crece]"
        gives: Ica; es; tan seca que nada crece

  - id: infinitive-of-superlative
    doc: Who became "el primer piloto del país en volar" was not the first pilot of the country.
    match:
      marker: {via: mark, word: {in: ranking-markers}, next: {VerbForm: Inf}}
      clause: {to: marker, is: {via: advcl|acl|xcomp}, not: set-off}
      noun:
        before: marker
        via: obj|obl|xcomp|root|nsubj|appos
        any: [{upos: NOUN, is: ranked}, {word: {in: selecting-adjectives}, has: det}]
        not: time
    any:
      - clause: {from: noun, via: nmod+ acl}
      - verb: {to: noun, before: noun, upos: VERB, has: {via: advcl|xcomp, same: clause}}
    do:
      - attach: {node: clause, to: noun, as: acl}
    examples:
      - tree: >-
          [nsubj Bo/PROPN] vio/VERB [obj [det el] [amod primer] barco [nmod [case de] Ica/PROPN
          [acl [mark en] zarpar/VERB/VerbForm=Inf]]]
        edges: barco -acl-> zarpar
      - tree: "[nsubj Bo/PROPN] vio/VERB [obj [det el] [amod primer] barco] [advcl [mark en] zarpar/VERB/VerbForm=Inf]"
        gives: Bo; vio; el primer barco en zarpar
      - tree: "[nsubj Bo/PROPN] vio/VERB [obj [det el] último/ADJ] [advcl [mark en] zarpar/VERB/VerbForm=Inf]"
        gives: Bo; vio; el último en zarpar

  - id: determiner-on-article
    doc: In "todos los barcos" and "la misma calle" both words determine the noun, although a treebank joins them.
    match:
      word: {via: det, word: {in: [universal-words, selecting-adjectives]}}
      article: {to: word, is: {via: det}}
      noun: {to: article, via: det}
    do:
      - attach: {node: word, to: noun, as: det}
    examples:
      - tree: "[det [det todos] los] barcos/NOUN"
        edges: barcos -det-> todos

  - id: standard-of-comparison
    doc: Who lives "en la misma calle que Bo" does not just live "en la misma calle".
    match:
      than: {via: mark|case, word: {in: complementisers}, previous: {upos: [NOUN, ADJ]}}
      standard: {to: than, upos: [NOUN, PROPN, PRON], is: {via: obl|advcl}, lacks: cop|aux|nsubj}
      verb: {to: standard, upos: VERB}
      noun: {from: verb, via: obj|obl, after: verb, before: than, upos: NOUN}
      degree: {from: noun, via: "amod? det|amod|advmod", word: {in: comparing-words}}
    unless:
      - between: {from: verb, via: any, after: noun, before: than}
    do:
      - attach: {node: standard, to: noun, as: nmod}
      - mark: {standard: restrictive}
    examples:
      - tree: "[nsubj Ada/PROPN] vive/VERB [obl [case en] [det la] [det misma/mismo] calle] [obl [mark que] Bo/PROPN]"
        gives: Ada; vive en; la misma calle que Bo
      - tree: "[nsubj Ada/PROPN] vende/VERB [obj [advmod más] pan] [obl [case en] mayo] [obl [mark que] Bo/PROPN]"
        fires: no

  - id: participle-with-adverb
    doc: So it is in "un plan muy discutido", where the participle has nothing but an adverb before it.
    after: graded-participle
    match:
      participle:
        via: {exactly: acl}
        VerbForm: Part
        has: {via: advmod, side: left}
        lacks: {via: {not: [advmod, punct]}}
        not: set-off
      noun: {to: participle, upos: NOUN}
    do:
      - relabel: {from: noun, to: participle, as: amod}
    examples:
      - tree: "[nsubj Ada/PROPN] trae/VERB [obj [det un] plan [acl [advmod muy] discutido/VERB/VerbForm=Part]]"
        gives: Ada; trae; un plan muy discutido

  - id: clause-that-bounds-a-set
    doc: >
      "Todos los barcos que zarparon" does not say that all ships did, nor "el vino más caro que se vende en Ica" that
      the dearest of all is sold there.
    stage: embedding
    before: presupposed-clause
    use: noun-clause
    match:
      clause: {not: non-restrictive}
      noun: {upos: NOUN, has: det}
    any:
      - noun: {has: {via: det|amod, side: left, word: {in: universal-words}}, Number: Plur}
      - noun: {has: {via: advmod, side: left, word: {in: restrictors}}, Number: Plur}
      - noun: {is: definite, has: {via: amod, has: {via: advmod, word: {in: selecting-adjectives}}}}
        clause: {is: relative, not: past}
    do:
      - scope: {node: clause, under: noun, kind: embedded, text: {name: noun}}
      - mark: {clause: restrictive}
    examples:
      - tree: >-
          [det todos] [det los/Definite=Def] barcos/NOUN/Number=Plur [acl:relcl [nsubj que/PRON] zarparon]
        gives: todos los barcos; zarparon [embedded]
      - tree: "[advmod solo] [det los/Definite=Def] barcos/NOUN/Number=Plur [acl:relcl [nsubj que/PRON] zarparon]"
        marks: {zarparon: not presupposed}
      - tree: "[det el] barco/NOUN [amod [advmod más] caro] [acl:relcl [nsubj que/PRON] navega]"
        gives: el barco más caro; navega [embedded]
