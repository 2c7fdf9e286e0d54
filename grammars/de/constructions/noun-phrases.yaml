version: 1
doc: Names, dates, genitives and appositions that a parser tears apart or labels loosely.
tested-with: de/analysis
stage: repair

patterns:
  bare-name: {upos: PROPN, lacks: det|case|cc}
  year: {form: {regex: "1[0-9]{3}|20[0-9]{2}"}}
  amount: {any: [{upos: NUM}, {has: nummod}]}

rules:
  - id: split-name
    doc: Two names side by side are one if the verb would otherwise have two subjects or two objects.
    before: second-subject
    match:
      verb: {}
      rest: {from: verb, via: nsubj|obj, is: bare-name}
      phrase: {from: verb, via: nsubj, before: rest}
      name: {from: phrase, via: appos|flat*, upos: PROPN, just-before: rest}
    any:
      - object: {from: verb, via: obj|ccomp, besides: rest}
      - verb: {after: rest, Mood: present, via: root}
    do:
      - attach: {node: rest, to: name, as: flat}
    examples:
      - tree: "[nsubj Ada/PROPN] [nsubj Berg/PROPN] kauft/VERB [obj Brot]"
        edges: Ada -flat-> Berg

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

  - id: year-of-event
    doc: A year after an object says when it happened. Only nouns of time are named by one.
    match:
      year: {via: nummod|nmod|appos, side: right, is: year, lacks: case}
      noun: {to: year, upos: NOUN, word: {not: {in: [months, time-nouns]}}}
      verb: {to: noun, via: obj|obl:arg|nsubj:pass, upos: VERB}
    unless:
      - {noun: {before: verb}, verb: {lacks: {via: aux|mark, before: noun}}}
    do:
      - attach: {node: year, to: verb, as: obl}
    examples:
      - tree: "[nsubj Ada/PROPN] verließ/VERB [obj [det die] Stadt [nummod 1994]]"
        edges: verließ -obl-> 1994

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
      - mark: {end: essential}
    examples:
      - tree: "[nsubj Ada/PROPN] lehrte/VERB [obl [case von] 1990/NUM] [obl [case bis] 1995/NUM]"
        edges: 1990 -nmod-> 1995

  - id: genitive-before-noun
    doc: A name with -s before a noun that has no article is its possessor.
    match:
      owner: {via: {exactly: [nmod, dep]}, side: left, is: bare-name}
      noun: {to: owner, upos: NOUN, lacks: det}
      last: {from: owner, via: flat?, form: {regex: ".+s"}}
    do:
      - relabel: {from: noun, to: owner, as: "nmod:poss"}
    examples:
      - tree: "[nmod Adas/PROPN] Buch/NOUN"
        edges: Buch -nmod:poss-> Adas

  - id: stray-genitive
    doc: A genitive that follows a noun belongs to it, not to the verb.
    match:
      genitive: {via: obl|obj, Case: Gen, upos: NOUN, lacks: case}
      verb: {to: genitive, lemma: {not: {in: genitive-verbs}}}
      determiner: {from: genitive, via: det, Case: Gen}
      noun: {just-before: determiner, upos: NOUN, from: verb, via: nsubj|obj|obl nmod*}
    do:
      - attach: {node: genitive, to: noun, as: nmod}
    examples:
      - tree: "[nsubj Kinder] [obl [det beider/Case=Gen] Gruppen/Case=Gen] lernen/VERB"
        edges: Kinder -nmod-> Gruppen

  - id: members-of-group
    doc: The phrase after "darunter" or "etwa" names some of a group, not all of it.
    match:
      noun: {}
      members: {from: noun, via: appos, has: {via: advmod|case, side: left, form: {in: example-adverbs}}}
    do:
      - relabel: {from: noun, to: members, as: parataxis}
    examples:
      - tree: "Gäste/NOUN [appos [punct ,] [advmod darunter] Ada/PROPN]"
        edges: Gäste -parataxis-> Ada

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
      verb: {to: particle, upos: VERB}
      phrase: {from: verb, via: obl|obj|iobj|nsubj, after: particle, not: {Reflex: Yes}}
      edge: {from: phrase, via: case|det|amod|nummod?, just-after: particle}
    do:
      - attach: {node: particle, to: phrase, as: advmod}
    examples:
      - tree: "[nsubj Ada/PROPN] verkauft/VERB [advmod nur] [obl [case in] Rom/PROPN] [obj Brot]"
        edges: not verkauft -advmod-> nur
