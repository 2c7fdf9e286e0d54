version: 1
doc: Conditions, purposes and the clauses that are stated along with their main clause.
tested-with: en/facts
stage: embedding

marks:
  conditional:
    doc: A clause that sets a condition for the one above it.
    public: yes
  unconditional: A clause that has the contexts of the one above it, but for its condition.

patterns:
  adverbial:
    doc: An adverbial clause and the clause that it modifies.
    match:
      clause: {is: predicate}
      governor: {to: clause, via: advcl}
  condition:
    doc: A clause with "if", with "when" outside the past, with its verb first, or with a marker that we do not know.
    any:
      - has:
          via: mark|advmod
          word: {in: conditional-markers}
          not: {previous: {via: mark, word: {in: neutral-markers}}}
      - has: {via: mark|advmod, side: left, word: {in: temporal-markers}}
        any: [{not: [past, {under: {via: advcl, is: past}}]}, {under: {via: advcl, is: future-clause}}]
      - {lacks: [mark, {via: advmod, PronType: present}], is: verb-first}
      - {is: subjunctive, has: {via: mark, word: {in: supposing-markers}}}
      - {side: left, Mood: [Cnd, Des], lacks: mark}
      - has: mark
        lacks: {via: mark, is: known-marker}
        any: [{not: non-finite}, {VerbForm: Part, Tense: {not: Pres}}]
        not: {under: {via: advcl, is: past}, lacks: {via: aux, Mood: Cnd}}
  future-clause:
    doc: A clause in the future tense.
    any: [{Tense: Fut}, {has: {via: aux, is: future}}]
  known-marker:
    doc: A conjunction that some lexicon lists as setting no condition.
    word:
      in: [factual-markers, temporal-markers, purpose-markers, negative-markers, neutral-markers, question-markers,
           complementisers]
  verb-first:
    doc: A clause that opens with its finite verb, as "had we known".
    any:
      - {VerbForm: Fin, has: {via: nsubj, side: right, shared: no}, lacks: {via: {not: [punct, cc]}, side: left}}
      - has: {via: aux, side: left, VerbForm: Fin, not: {previous: {upos: {not: [PUNCT, CCONJ]}}}}
        is: {has: {via: nsubj, side: left, shared: no}}

rules:
  - id: conditional-clause
    doc: A clause that sets a condition is not stated.
    use: adverbial
    match:
      clause: {is: condition}
    do:
      - scope: {node: clause, under: governor, kind: condition, text: {subtree: clause}}
      - mark: {clause: conditional}
    examples:
      - tree: "[advcl [mark if] [nsubj it/PRON] rains] [nsubj we/PRON] leave/VERB"
        gives: it; rains [condition]
      - tree: >-
          [nsubj we/PRON] [aux will] wait/VERB [advcl [mark until] [nsubj it/PRON] [aux has/AUX/Tense=Pres|Mood=Ind]
          sunk/VERB/VerbForm=Part]
        gives: ["we; will wait [condition]", "it; has sunk [condition]"]
      - tree: "[advcl [mark when] [nsubj it/PRON] rains] [nsubj we/PRON] leave/VERB"
        gives: we; leave [condition]
      - tree: "[advcl [aux had/VerbForm=Fin] [nsubj it/PRON] rained] [nsubj we/PRON] leave/VERB"
        gives: it; had rained [condition]
      - tree: "[advcl [mark insofar] [nsubj it/PRON] rains] [nsubj we/PRON] leave/VERB"
        gives: it; rains [condition]
      - tree: "[advcl [mark insofar] [nsubj it/PRON] seen/VerbForm=Part] [nsubj we/PRON] leave/VERB"
        gives: we; leave [condition]
      - tree: "[advcl [mark mientras] [nsubj Bo/PROPN] cante/Mood=Sub] [nsubj Ada/PROPN] baila/VERB"
        gives: Ada; baila [condition]
        tested-with: es/facts
      - tree: "[advcl [mark when] [nsubj it/PRON] sank/Tense=Past] [nsubj Ada/PROPN] partira/VERB/Tense=Fut"
        gives: Ada; partira [condition]

  - id: clause-beside-condition
    doc: A condition of the main clause does not reach a concession, a past cause, or a clause that starts afresh.
    match:
      clause: {via: advcl|conj|parataxis, is: predicate, not: [non-finite, subjunctive], has: nsubj}
      governor: {to: clause, via: advcl|conj|parataxis}
      condition: {from: governor, via: advcl, is: conditional}
    any:
      - clause: {has: {via: mark, word: {in: concessive-conjunctions}}}
      - clause: {is: past, has: {via: mark, word: {in: causal-markers}}}
      - clause: {before: governor, has: {via: mark, word: {in: factual-markers}}, not: condition}
        condition: {after: governor}
      - clause: {is: [after-semicolon, past]}
      - clause: {is: after-semicolon}
        condition: {after: governor}
      - clause: {has: [{via: cc, word: {in: corrective-conjunctions}}, {via: nsubj, shared: no}], is: past}
    unless:
      - clause: {marks: {modality: present}}
    do:
      - mark: {clause: unconditional}
    examples:
      - tree: "[advcl [mark if] [nsubj Bo] asks] [nsubj we/PRON] go/VERB [advcl [mark although] [nsubj it/PRON] rains]"
        gives: it; rains
      - tree: >-
          [advcl [mark if] [nsubj Bo] asks] [nsubj we/PRON] go/VERB [advcl [mark because] [nsubj Ada] won/Tense=Past]
        gives: Ada; won
      - tree: "[advcl [mark because] [nsubj it/PRON] rains] [nsubj we/PRON] go/VERB [advcl [mark if] [nsubj Bo] asks]"
        gives: it; rains
      - tree: >-
          [advcl [mark if] [nsubj Bo] asks] [nsubj we/PRON] go/VERB [parataxis [punct ;] [nsubj Ada] won/Tense=Past]
        gives: Ada; won
      - tree: "[nsubj we/PRON] go/VERB [advcl [mark if] [nsubj Bo] asks] [parataxis [punct ;] [nsubj Ada] stays]"
        gives: Ada; stays
      - tree: >-
          [nsubj we/PRON] go/VERB [advcl [mark if] [nsubj Bo] asks] [conj [cc but] [nsubj Ada] left/VERB/Tense=Past]
        gives: Ada; left
      - tree: >-
          [nsubj we/PRON] go/VERB [advcl [mark if] [nsubj Bo] asks] [parataxis [punct ;] [nsubj Ada] [aux may] stay]
        gives: Ada; may stay [condition]
        fires: no

  - id: avoided-clause
    doc: What happens "without" or "instead of" something is not that.
    use: adverbial
    match:
      marker: {from: clause, via: mark|advmod|case, word: {in: negative-markers}}
    do:
      - scope: {node: clause, under: governor, kind: denial, text: {subordinators: clause}}
    examples:
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark without] [nsubj Ada/PROPN] noticing]"
        gives: Ada; noticing [denial]

  - id: purpose-clause
    doc: A purpose is intended, and need not be reached.
    use: adverbial
    match:
      clause:
        any:
          - infinitive
          - subjunctive
          - VerbForm: absent
          - marks: {modality: present}
          - {is: non-finite, has: {via: aux, VerbForm: Inf}}
          - has: {via: mark, has: fixed}
        has: {via: mark, word: {in: purpose-markers}}
    do:
      - scope: {node: clause, under: governor, kind: intention, text: {subordinators: clause}}
    examples:
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark so [fixed that/SCONJ]] [nsubj Ada/PROPN] sleeps]"
        gives: Ada; sleeps [intention]
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark to/PART] find/VerbForm=Inf [obj Bo/PROPN]]"
        gives: we; find; Bo [intention]
        tested-with: en/clauses
      - tree: "[nsubj we/PRON] left/VERB/Tense=Past [advcl [mark so] [nsubj Ada/PROPN] sleep/Mood=Sub|VerbForm=Fin]"
        gives: Ada; sleep [intention]
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark so] [nsubj Ada/PROPN] slept]"
        gives: Ada; slept [intention]
      - tree: >-
          [nsubj we/PRON] left/VERB [advcl [mark so] [nsubj Ada/PROPN] [aux could/VerbForm=Fin] sleep/VerbForm=Inf]
        gives: Ada; could sleep [intention]
      - tree: >-
          [nsubj we/PRON] left/VERB/Tense=Past [advcl [mark to/PART] [aux be/VerbForm=Inf] seen/VerbForm=Part [obl
          [case in] Rome/PROPN]]
        gives: we; be seen in; Rome [intention]
        tested-with: en/clauses
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark so [fixed that/SCONJ]] [nsubj Ada/PROPN] sleeps/VerbForm=Fin]"
        gives: Ada; sleeps [intention]

  - id: factual-clause
    doc: A cause, a concession, a past time or an accompanying event is stated along with its main clause.
    use: adverbial
    match:
      clause:
        any:
          - has: {via: mark|advmod, word: {in: [factual-markers, temporal-markers]}}
          - {lacks: mark, not: [infinitive, subjunctive], VerbForm: present}
        lacks: {via: mark, word: {in: [neutral-markers, question-markers]}}
    unless:
      - {clause: {is: non-finite}, governor: {is: nonveridical}}
      - clause: {is: subjunctive, lacks: {via: mark, word: {in: subjunctive-markers}}}
      - clause: {is: non-finite, has: {via: mark, word: {in: governed-markers}}, lacks: {via: nsubj, shared: no}}
      - clause: {has: {via: mark, word: {in: sequence-markers}}, not: past}
        governor: {is: future-clause}
    do:
      - scope: {node: clause, under: governor}
    examples:
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark because] [nsubj it/PRON] rained]"
        gives: it; rained
      - tree: "[nsubj we/PRON] [aux will] pay/VERB [advcl [mark after] [nsubj it/PRON] arrives]"
        gives: it; arrives [embedded]
        fires: no
      - tree: "[nsubj Bo/PROPN] insists/VERB [advcl [mark on] buying/VERB/VerbForm=Ger [obj maps]]"
        never: Bo; buying; maps
        tested-with: en/clauses
        fires: no
      - tree: "[nsubj Ada/PROPN] left/VERB [advcl singing/VerbForm=Ger [obj hymns]]"
        gives: Ada; singing; hymns
      - tree: "[nsubj Ada/PROPN] [advmod never] left/VERB [advcl singing/VerbForm=Ger [obj hymns]]"
        gives: Ada; singing; hymns [embedded]
        fires: no
      - tree: "[nsubj we/PRON] left/VERB [advcl [mark though] [nsubj it/PRON] be/Mood=Sub [obj night]]"
        fires: no
