version: 1
doc: Dates, amounts and particles, and the phrases to which they belong.
tested-with: de/analysis
stage: repair

patterns:
  year: {form: {regex: "1[0-9]{3}|20[0-9]{2}"}}
  amount: {any: [{upos: NUM}, {has: nummod}]}

rules:
  - id: year-of-date
    doc: A year after a month belongs to it.
    match:
      month: {form: {in: months}}
      year: {just-after: month, is: year, not: {from: month, via: any}}
    unless:
      - year: {to: month, via: any+}
    do:
      - attach: {node: year, to: month, as: nummod}
    examples:
      - tree: "[nsubj es/PRON] gab/VERB [obl [case im] Mai] [obj [nummod 2004] Streit]"
        edges: Mai -nummod-> 2004

  - id: range
    doc: The two ends of "von 2006 bis 2008" are one phrase.
    match:
      end: {via: obl, has: {via: case, form: [bis, auf, nach, zu, an]}}
      verb: {to: end}
      start: {from: verb, via: obl, before: end, has: {via: case, lemma: von}, not: {via: "obl:agent"}}
    any:
      - end: {has: {via: case, form: bis}}
      - {start: {upos: PROPN}, end: {upos: PROPN}, verb: {not: passive}}
      - {start: {is: amount}, end: {is: amount}}
    do:
      - attach: {node: end, to: start, as: nmod}
      - mark: {end: restrictive}
    examples:
      - tree: "[nsubj Ada/PROPN] lehrte/VERB [obl [case von] 1990/NUM] [obl [case bis] 1995/NUM]"
        edges: 1990 -nmod-> 1995

  - id: measure
    doc: The amount in "65 Jahre alt" or "500 Meter entfernt" grades the adjective, and is no phrase of the clause.
    match:
      amount: {via: obl|obj, side: left, has: nummod, lacks: case}
      adjective: {to: amount, via: obl|obj, upos: ADJ}
    do:
      - relabel: {from: adjective, to: amount, as: nmod}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop ist] [obl [nummod 65] Jahre] alt/ADJ"
        edges: alt -nmod-> Jahre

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

  - id: focus-particle
    doc: A word such as "nur" or "erst" belongs to the phrase that follows it, and must not move on to another.
    match:
      particle: {via: advmod, form: {in: focus-particles}, lacks: any, not: {previous: {form: nicht}}}
      verb: {to: particle, is: clausal}
      phrase: {from: verb, via: obl|obj|iobj|nsubj, after: particle, not: {Reflex: Yes}}
      edge: {from: phrase, via: "case|det|amod|nummod?", just-after: particle}
    do:
      - attach: {node: particle, to: phrase, as: advmod}
    examples:
      - tree: "[nsubj Ada/PROPN] verkauft/VERB [advmod nur] [obl [case in] Rom/PROPN] [obj Brot]"
        edges: not verkauft -advmod-> nur

  - id: rate
    doc: The "pro Liter" of a price is no phrase of the clause.
    match:
      preposition: {via: case, form: [pro, je]}
      unit: {to: preposition, is: {via: obl}}
      amount: {just-before: preposition, is: nominal}
    unless:
      - amount: {from: unit, via: any+}
    do:
      - attach: {node: unit, to: amount, as: nmod}
    examples:
      - tree: "[nsubj Öl] kostet/VERB [obj [nummod 2] Euro] [obl [case pro] Liter]"
        edges: Euro -nmod-> Liter
