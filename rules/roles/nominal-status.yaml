version: 1
doc: >
  Whether the event that a noun names took place. It has the status of its clause, and is asserted only where the
  clause takes it for granted.
tested-with: en/events
stage: roles

lexicons:
  unreal-adjectives:
    doc: The event has not taken place, or not yet. "The planned takeover".
    words: []
  thwarting-verbs:
    doc: Their subject or object did not come about, or not yet. "The takeover failed".
    words: []
  presupposing-verbs:
    doc: Their object did come about. "Analysts regretted the takeover".
    words: []
  presupposing-prepositions:
    doc: So did the event after them. "After the takeover".
    words: []

labels:
  - host  # from an event noun to the predicate of its clause

rules:
  - id: host-of-noun
    doc: The noun inherits the contexts of its clause.
    match:
      noun: {is: nominalised}
      host: {to: noun, via: nsubj|obj|iobj|obl|attr nmod|conj|appos*, is: predicate}
    do:
      - link: {from: noun, to: host, as: host}
      - scope: {node: noun, under: host}
    examples:
      - tree: >
          [advcl [mark If] [nsubj [nmod:poss Acme/PROPN [case 's/PART]] purchase [nmod [case of] Zenith]] succeeds]
          [nsubj prices] rise
        gives: {lemma: purchase, subject: Acme, object: Zenith, context: [condition, embedded]}

  - id: negated-noun
    doc: There was "no purchase".
    match:
      noun: {is: [nominalised, negative-phrase]}
    do:
      - mark: {noun: negated}
      - set: {noun: {wording: "{implied-wordings[not]} {noun.action}"}}
      - scope: {node: noun, kind: denial, text: {name: noun}}
    examples:
      - tree: "[det no] purchase/NOUN [nmod [case of] Zenith/PROPN] [nmod [case by] Acme/PROPN]"
        gives: {reads: "Acme; not purchase; Zenith [denial]", negated: yes}

  - id: unreal-noun
    doc: A "planned" or "alleged" purchase may never have been made.
    match:
      noun: {is: nominalised}
      word: {from: noun, via: amod|acl|compound, word: {in: [unreal-adjectives, privative-words]}}
    do:
      - scope: {node: noun, kind: embedded, text: {word: word}}
    examples:
      - tree: "[nmod:poss Acme/PROPN [case 's/PART]] [amod planned] purchase/NOUN [nmod [case of] Zenith/PROPN]"
        gives: {lemma: purchase, subject: Acme, object: Zenith, context: [embedded]}

  - id: unvouched-noun
    doc: Otherwise it needs a reason to be asserted, such as a past clause that it is the subject of.
    match:
      noun: {is: nominalised, not: negated}
    unless:
      - noun: {via: root, is: definite, lacks: {via: acl|amod, upos: VERB, lacks: any}}
      - host:
          from: noun
          via: host
          not: [nonveridical, future-clause]
          marks: {sense: {not: {in: [thwarting-verbs, avoidance-words, intention-words, denial-words]}}}
        noun: {not: quantified}
        any:
          - host: {to: noun, via: deep-subject, is: past, lacks: attr|xcomp}
            noun: {is: definite}
          - host: {to: noun, via: deep-object, lemma: {in: [completing-verbs, presupposing-verbs]}, is: past}
          - noun: {via: obl, has: {via: case, word: {in: presupposing-prepositions}}, is: definite}
            host: {is: past}
          - {host: {to: noun, via: nsubj, is: past}, noun: {is: definite, has: {via: deep-oblique, is: year-number}}}
    optional:
      host: {from: noun, via: host}
    do:
      - scope: {node: noun, kind: embedded, text: {word: host}}
    examples:
      - tree: >
          [nsubj Regulators] blocked/VERB/block/Tense=Past
          [obj [nmod:poss Acme/PROPN [case 's/PART]] purchase [nmod [case of] Zenith/PROPN]]
        gives: {lemma: purchase, subject: Acme, object: Zenith, context: [embedded]}
      - tree: >
          [nsubj [nmod:poss Acme/PROPN [case 's/PART]] purchase [nmod [case of] Zenith/PROPN]]
          failed/VERB/fail/Tense=Past
        gives: {lemma: purchase, subject: Acme, object: Zenith, context: [embedded]}
      - tree: >
          [nsubj [nmod:poss Acme/PROPN [case 's/PART]] purchase [nmod [case of] Zenith/PROPN]]
          surprised/VERB/Tense=Past [obj analysts]
        fires: no
        gives: {lemma: purchase, subject: Acme, object: Zenith}
      - tree: >
          [nsubj Analysts] regretted/VERB/regret/Tense=Past [obj [nmod:poss Acme/PROPN [case 's/PART]] purchase
          [nmod [case of] Zenith/PROPN]]
        fires: no
        gives: {lemma: purchase, subject: Acme, object: Zenith}
      - tree: >
          [nsubj Prices] rose/VERB/Tense=Past [obl [case after] [nmod:poss Acme/PROPN [case 's/PART]] purchase [nmod
          [case of] Zenith/PROPN]]
        fires: no
        gives: {lemma: purchase, subject: Acme, object: Zenith}
      - tree: >
          [nsubj [nmod:poss Acme/PROPN [case 's/PART]] [nummod 2019] purchase [nmod [case of] Zenith/PROPN]] [cop
          was/AUX/be/Tense=Past] costly/ADJ
        fires: no
