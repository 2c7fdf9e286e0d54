version: 1
doc: A date belongs to the verb, and so does the place beside it.
tested-with: es/conversion/ancora
stage: phrases

rules:
  - id: year-of-event
    doc: A year with "en" dates the verb, not the thing before it.
    match:
      year: {via: nmod, form: {regex: "[12][0-9]{3}"}, has: {via: case, form: {in: place-prepositions}}}
      noun: {to: year, lacks: cop}
      verb: {to: noun, via: obj|obl nmod*, upos: VERB, before: noun}
    do:
      - attach: {node: year, to: verb, as: obl}
    examples:
      - tree: "compró [obj [det un] barco [nmod [case en] 1990/NUM]]"
        edges: compró -obl-> 1990

  - id: date-as-object
    doc: In "firmó el lunes un acuerdo" it is the time that needs no preposition.
    match:
      noun: {via: obl, side: right, upos: NOUN, has: det, lacks: case|mark, not: [time, set-off]}
      verb: {to: noun}
      date: {from: verb, via: obj, is: time}
    do:
      - relabel: {from: verb, to: date, as: obl}
      - relabel: {from: verb, to: noun, as: obj}
    examples:
      - tree: "firmó [obj [det el] lunes] [obl [det un] acuerdo]"
        edges: [firmó -obl-> lunes, firmó -obj-> acuerdo]

  - id: date-after-place
    doc: In "mort à Rome le 3 mars" the date is the verb's.
    match:
      date: {via: nmod|appos, side: right, is: time, has: {via: det, not: {previous: {form: ","}}}, lacks: case|conj}
      noun: {to: date, not: time, lacks: cop}
      verb: {to: noun, via: obj|obl nmod*, upos: VERB}
    do:
      - attach: {node: date, to: verb, as: obl}
    examples:
      - tree: "murió [obl [case en] Roma/PROPN [nmod [det el] lunes]]"
        edges: murió -obl-> lunes

  - id: place-after-date
    doc: And in "mort le 3 mars à Rome" the place.
    match:
      place: {via: nmod, upos: PROPN, not: time, has: {via: case, word: {in: locating-prepositions}}}
      date: {to: place, is: time}
      verb: {to: date, via: obl nmod*, upos: VERB, before: date}
    do:
      - attach: {node: place, to: verb, as: obl}
    examples:
      - tree: "murió [obl [det el] lunes [nmod [case en] Roma/PROPN]]"
        edges: murió -obl-> Roma

  - id: year-before-subject
    doc: In "en 1940 Lima tenía" the year does not count the subject.
    match:
      year: {via: nummod|nmod, side: left, form: {regex: "[12][0-9]{3}"}, previous: {via: case}}
      preposition: {just-before: year}
      name: {to: year, upos: PROPN, is: {via: nsubj}}
      verb: {to: name}
    do:
      - attach: {node: year, to: verb, as: obl}
      - attach: {node: preposition, to: year, as: case}
    examples:
      - tree: "[nsubj [case en] [nummod 1940] Lima/PROPN] creció"
        edges: [creció -obl-> 1940, 1940 -case-> en]

  - id: era
    doc: The "avant J.-C." after a year or a century is part of it.
    match:
      era: {form: {in: eras}, via: obl|nmod}
      start: {from: era, via: "case?", lacks: case}
      date: {just-before: start, any: [{upos: NUM}, time], not: {from: era, via: any+}}
    do:
      - attach: {node: era, to: date, as: flat}
    examples:
      - tree: "date/VERB [obl [case de] 700/NUM] [obl [case avant] J.-C./PROPN]"
        tested-with: fr/conversion/sequoia
        edges: 700 -flat-> J.-C.
      - tree: "date/VERB [obl [case du] [amod IIe] siècle] [obl [case avant] J.-C./PROPN]"
        tested-with: fr/conversion/sequoia
        edges: siècle -flat-> J.-C.

  - id: object-on-day
    doc: In "anunció el lunes un plan" the plan is the object, and no part of the day.
    match:
      day: {via: obj|obl, side: right, is: time, lacks: case}
      noun: {from: day, via: nmod|appos|obj, side: right, upos: NOUN, has: det, lacks: case, not: [time, after-comma]}
      verb: {to: day, upos: VERB, lacks: {via: obj, besides: day}}
    do:
      - relabel: {from: verb, to: day, as: obl}
      - attach: {node: noun, to: verb, as: obj}
    examples:
      - tree: "anunció/VERB [obj [det el] lunes [appos [det un] plan/NOUN]]"
        edges: [anunció -obl-> lunes, anunció -obj-> plan]

  - id: year-as-number
    doc: A number with a preposition counts no verb, and is its oblique.
    match:
      year: {via: nummod, has: case}
      verb: {to: year, upos: VERB}
    do:
      - relabel: {from: verb, to: year, as: obl}
    examples:
      - tree: "[nummod [case en] 1990/NUM] [nsubj Ada/PROPN] ganó/VERB"
        edges: ganó -obl-> 1990

  - id: adverb-after-period
    doc: '"Una hora más tarde" is one phrase.'
    match:
      adverb: {via: advmod, form: {in: later-adverbs}, lacks: obl|nmod|advcl|fixed|dep}
      start: {from: adverb, via: "advmod?"}
      period:
        just-before: start
        upos: NOUN
        is: [time, {via: obl|obj|nsubj}]
        has: det|nummod|amod
        lacks: case
        not: {from: adverb, via: any+}
    unless:
      - adverb: {any: [{from: period}, {next: {upos: ADP, is: linking-word}}]}
    do:
      - attach: {node: adverb, to: period, as: advmod}
    examples:
      - tree: "[obl [det una] hora] [advmod [advmod más] tarde] salió/VERB"
        edges: hora -advmod-> tarde
      - tree: "[obl [det una] hora [advmod después]] salió/VERB"
        fires: no
      - tree: "salió/VERB [obl [det una] hora] [advmod después] [obl [case de] Bo/PROPN]"
        fires: no

  - id: part-of-day
    doc: '"Hier soir" is one phrase.'
    match:
      day: {via: advmod, form: {in: day-adverbs}, lacks: any, next: {upos: NOUN, is: time}}
      part: {just-after: day, lacks: det|case}
    do:
      - attach: {node: day, to: part, as: advmod}
    examples:
      - tree: "vote/VERB [advmod hier] [obl soir]"
        tested-with: fr/conversion/sequoia
        edges: soir -advmod-> hier
