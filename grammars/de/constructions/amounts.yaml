version: 1
doc: Dates, amounts and particles, and the phrases to which they belong.
tested-with: de/analysis
stage: repair

patterns:
  amount: {doc: A number or what it counts., any: [{upos: NUM}, {has: nummod}]}

rules:
  - id: range
    doc: The two ends of "von 2006 bis 2008" are one phrase.
    match:
      end: {via: obl, has: {via: case, form: [bis, auf, nach, zu, an]}}
      verb: {to: end}
      start:
        from: verb
        via: "obj|obl? obl|nmod"
        before: end
        has: {via: case, lemma: von}
        not: {via: "obl:agent"}
        any: [{via: obl}, {next: {upos: ADP, under: {same: end}}}]
    any:
      - end: {has: {via: case, form: bis}}
      - {start: {upos: PROPN, entity: {not: person}}, end: {upos: PROPN}, verb: {not: passive}}
      - {start: {is: amount}, end: {is: amount}}
      - {start: {is: time}, end: {is: time}}
    do:
      - attach: {node: end, to: start, as: nmod}
      - mark: {end: restrictive}
    examples:
      - tree: "[nsubj Ada/PROPN] lehrte/VERB [obl [case von] 1990/NUM] [obl [case bis] 1995/NUM]"
        edges: 1990 -nmod-> 1995
      - tree: "[nsubj Ada/PROPN] reiste/VERB [obl [case von] Rom/PROPN] [obl [case nach] Bern/PROPN]"
        edges: Rom -nmod-> Bern
      - tree: "[nsubj es/PRON] stieg/VERB [obl [case von] 3/NUM] [obl [case auf] [nummod 5] Euro]"
        edges: 3 -nmod-> Euro
      - tree: "[nsubj er/PRON] kam/VERB [obl [case in] Nacht [nmod [case von] Montag]] [obl [case auf] Dienstag]"
        edges: Montag -nmod-> Dienstag
      - tree: "[nsubj Ada/PROPN] reiste/VERB [obl [case von] Rom/PROPN] [advmod dann] [obl [case nach] Bern/PROPN]"
        edges: Rom -nmod-> Bern
      - tree: "[nsubj es/PRON] reicht/VERB [obl [case von] Wand] [obl [case bis] Tür]"
        edges: Wand -nmod-> Tür

  - id: adverb-of-preposition
    doc: As in "zusammen mit" or "kurz nach".
    match:
      adverb: {via: advmod, form: {in: prepositional-adverbs}, lacks: any}
      preposition: {just-after: adverb, via: case, form: [mit, vor, nach]}
      phrase: {to: preposition, via: case}
      verb: {to: adverb, is: {to: phrase, via: obl}}
    do:
      - attach: {node: adverb, to: preposition, as: advmod}
    examples:
      - tree: "[nsubj Ada/PROPN] reist/VERB [advmod zusammen] [obl [case mit] Bo/PROPN]"
        edges: mit -advmod-> zusammen

  - id: rate
    doc: The "pro Liter" of a price is no phrase of the clause.
    match:
      preposition: {via: case, form: [pro, je]}
      unit: {to: preposition, is: {via: obl}}
      amount: {just-before: preposition, is: nominal, not: {from: unit, via: any+}}
    do:
      - attach: {node: unit, to: amount, as: nmod}
    examples:
      - tree: "[nsubj Öl] kostet/VERB [obj [nummod 2] Euro] [obl [case pro] Liter]"
        edges: Euro -nmod-> Liter
