version: 1
doc: The ways in which German names the source of a claim without a verb of saying.
tested-with: de/facts
stage: stance

patterns:
  opinion-noun:
    doc: A noun for what somebody says or thinks.
    any: [{form: {in: opinion-nouns}}, {form: {regex: "(?i).*(bericht(en)?|angaben|schätzung(en)?|studie|umfrage)"}}]

rules:
  - id: source-after-so
    doc: The "so Berg" that ends a quotation, wherever the parser hung it.
    stage: repair
    before: second-subject
    match:
      so: {form: so, previous: {upos: PUNCT}, next: {upos: [DET, NOUN, PROPN, PRON]}}
      source: {to: so, via: advmod, is: nominal, after: so, not: clausal, lacks: {via: det, Definite: Ind}}
      clause: {to: source, via: any+, is: {via: root}}
    do:
      - attach: {node: source, to: clause, as: parataxis}
      - mark: {source: speaker}
    examples:
      - tree: "[nsubj es/PRON] hilft/VERB [nsubj [punct ,] [advmod so] Berg/PROPN]"
        edges: hilft -parataxis-> Berg

  - id: quotation-before-so
    doc: A verb may follow, as in "…, so reagierte er".
    match:
      clause: {via: root}
      source: {from: clause, via: parataxis|conj, side: right}
    any:
      - source: {is: speaker}
      - source: {is: predicate, lacks: obj|ccomp|attr|cc, has: {via: advmod, form: so, previous: {form: ","}}}
    do:
      - scope: {node: clause, kind: attribution, text: {subtree: source}}
    examples:
      - tree: "[nsubj es/PRON] hilft/VERB [parataxis [punct ,] [advmod so] Berg/PROPN]"
        gives: es; hilft [attribution]
      - tree: "[nsubj es/PRON] hilft/VERB [conj [punct ,] [advmod so] reagierte/VERB [nsubj er/PRON]]"
        gives: es; hilft [attribution]

  - id: source-with-nach
    doc: As "nach Angaben der Polizei" or "meiner Meinung nach". The bare genitive "meines Erachtens" does the same.
    match:
      source: {via: obl|nmod, is: opinion-noun, any: [{has: {via: case, form: nach}}, {form: Erachtens}]}
      clause: {to: source, via: "nsubj|obj|attr|obl? obl|nmod", is: predicate}
    do:
      - scope: {node: clause, kind: attribution, text: {subtree: source}}
    examples:
      - tree: "[obl [case Nach] Angaben [nmod Roms/PROPN]] fiel/VERB [nsubj Schnee]"
        gives: Schnee; fiel; Nach Angaben Roms [attribution]
      - tree: "[obl [det Meines] Erachtens] fiel/VERB [nsubj Schnee]"
        never: Schnee; fiel; Meines Erachtens
      - tree: "[obl [case Nach] Presseberichten] fiel/VERB [nsubj Schnee]"
        never: Schnee; fiel; Nach Presseberichten
      - tree: "[obl [case Nach] Bekunden [nmod Roms/PROPN]] fiel/VERB [nsubj Schnee]"
        never: Schnee; fiel; Nach Bekunden Roms

marks:
  speaker: Who said the clause above, with no verb of saying.
