version: 1
doc: Phrases that the parser tears apart.
tested-with: de/conversion/tiger
stage: rewrite
include: de/words/nouns

patterns:
  argument-of-clause: {via: sb|oa|da|pd|mo}

rules:
  - id: prepositional-phrases-in-a-row
    doc: In `von 1970 bis 1985`, TIGER hangs one phrase on the other's preposition.
    match:
      head: {}
      second: {from: head, upos: ADP, via: [mo, mnr, op]}
      first: {from: second, via: [mo, mnr], upos: ADP, has: nk}
    do:
      - attach: {node: first, to: head, as: "{second.label}"}
    examples:
      - tree: "[mo [mo von/ADP [nk 1970/NUM]] bis/ADP [nk 1985/NUM]] lehrte"
        edges: ["lehrte -obl-> 1970", "lehrte -obl-> 1985"]

  - id: numbers-with-hyphen
    doc: The parser learnt "1629-1631" as one word.
    match:
      hyphen: {form: ["-", "–"]}
      first: {just-before: hyphen, upos: NUM}
      last: {just-after: hyphen, upos: NUM}
    unless:
      - first: {any: [{from: last, via: any+}, {from: hyphen, via: any+}]}
    do:
      - attach: {node: last, to: first, as: uc}
      - attach: {node: hyphen, to: first, as: punct}
    examples:
      - tree: "wütete [mo 1629/NUM] [punct -] [mo 1631/NUM]"
        edges: 1629 -flat-> 1631
      - {tree: "gewann [mo [nk 2/NUM] [punct -] 1/NUM]", fires: no}
      - {tree: "gewann [mo [nk 2/NUM] -/NUM] [mo 1/NUM]", fires: no}

  - id: genitive-taken-for-argument
    doc: A name with -s before a noun that has no article is its possessor, if the verb has one argument too many.
    match:
      owner: {upos: PROPN, form: {regex: ".+[s']"}, is: argument-of-clause, lacks: nk|cd}
      verb: {to: owner}
      noun: {from: verb, via: sb|oa|pd, upos: NOUN, after: owner, lacks: {via: nk, upos: DET}}
      start: {from: noun, via: "nk?", just-after: owner}
    any:
      - {owner: {via: sb}, noun: {via: sb}}
      - owner: {Case: Gen}
    do:
      - attach: {node: owner, to: noun, as: ag}
    examples:
      - tree: "schrieb [sb Adas/PROPN] [sb Beraterin/NOUN]"
        edges: Beraterin -nmod:poss-> Adas
      - tree: "[sb er/PRON] las [da Adas/PROPN/Case=Gen] [oa Brief/NOUN]"
        edges: Brief -nmod:poss-> Adas

  - id: name-taken-for-argument
    doc: A name right after a noun belongs to it, if both have the same role or stand before the finite verb.
    match:
      name: {upos: PROPN, is: argument-of-clause, lacks: nk|cm}
      start: {from: name, via: "pnc?", lacks: pnc, not: {previous: {via: pnc}}}
      noun: {just-before: start, upos: [NOUN, PROPN]}
      verb: {to: name, upos: [VERB, AUX]}
      phrase: {to: noun, via: "ag|nk*", is: [argument-of-clause, {from: verb, via: any}]}
    any:
      - {name: {via: sb}, phrase: {via: sb, upos: NOUN, Number: Sing, lacks: {via: nk, upos: DET}}}
      - {name: {via: sb, after: verb}, phrase: {via: sb}, verb: {has: oa|oc}}
      - {name: {via: oa}, phrase: {via: oa}}
      - {name: {via: pd}, verb: {has: {via: pd, besides: name}}}
      - {name: {before: verb}, verb: {via: root, VerbForm: Fin, lacks: cp}, phrase: {via: sb|oa}}
    do:
      - attach: {node: name, to: noun, as: nk}
    examples:
      - tree: "[cp weil/SCONJ] [sb Trainer/NOUN/Number=Sing] [sb Berg/PROPN] geht"
        edges: Trainer -appos-> Berg
      - tree: "[mo dann/ADV] kaufte [sb [nk die/DET] Firma/NOUN] [sb Berg/PROPN] [oa Land/NOUN]"
        edges: Firma -appos-> Berg
      - tree: "[sb er/PRON] traf [oa [nk den/DET] Maler/NOUN] [oa Berg/PROPN]"
        edges: Maler -appos-> Berg
      - tree: "[pd selten/ADV] ist/AUX/sein [sb [nk das/DET] Element/NOUN] [pd Iridium/PROPN]"
        edges: Element -appos-> Iridium
      - tree: "[sb [nk der/DET] Maler/NOUN] [oa Berg/PROPN] starb/VERB/VerbForm=Fin"
        edges: Maler -appos-> Berg

  - id: surname-taken-for-argument
    doc: Of two names side by side, the second is no argument if the verb has no place for it.
    match:
      name: {upos: PROPN, via: oa|pd|mo|da, lacks: nk|cm|pnc}
      first: {just-before: name, upos: PROPN, not: {from: name, via: any+}}
      verb: {to: name}
    any:
      - name: {via: mo}
      - {name: {via: pd}, first: {under: {upos: ADP}}}
      - verb: {any: [{has: {via: oa|pd, besides: name}}, {VerbForm: Part, under: {via: oc, lemma: [werden, sein]}}]}
    do:
      - attach: {node: name, to: first, as: uc}
    examples:
      - tree: "[sb Ada/PROPN] [mo Berg/PROPN] singt"
        edges: Ada -flat-> Berg
      - tree: "[sb es/PRON] ist/AUX/sein [mo in/ADP [nk New/PROPN]] [pd York/PROPN]"
        edges: New -flat-> York
      - tree: "[cp weil/SCONJ] [sb Ada/PROPN] [oa Berg/PROPN] [oa Brot/NOUN] kauft"
        edges: Ada -flat-> Berg
      - tree: >-
          [sb es/PRON] wurde/AUX/werden [oc [sbp von/ADP [nk Ada/PROPN]] [oa Berg/PROPN] gebaut/VERB/VerbForm=Part]
        edges: Ada -flat-> Berg

  - id: number-before-noun
    doc: A number that is no year counts the bare plural after it.
    match:
      number: {upos: NUM, via: mo, lacks: any, form: {not: {regex: "1[0-9]{3}|20[0-9]{2}|.*[-–/].*"}}}
      start: {just-after: number, upos: [NOUN, ADJ]}
      noun: {to: start, via: "nk?", upos: NOUN, Number: Plur, is: {via: sb|oa|da}}
    do:
      - attach: {node: number, to: noun, as: nk}
    examples:
      - tree: "[sb er/PRON] schoss [mo 12/NUM] [oa Tore/NOUN/Number=Plur]"
        edges: Tore -nummod-> 12

  - id: round-number-before-noun
    doc: So does "Hundert" or "Tausend", which the parser takes for a phrase of its own.
    match:
      number: {form: [hundert, tausend, hunderte, tausende, dutzend, dutzende], via: sb|oa, lacks: ag|pg}
      start: {just-after: number, upos: [NOUN, ADJ]}
      noun: {to: start, via: "nk?", upos: NOUN, is: {via: sb|oa}}
    do:
      - attach: {node: noun, to: number, as: nk}
    examples:
      - tree: "kamen/VERB [sb [nk viele/DET] Hundert/NOUN] [sb [nk junge/ADJ] Leute/NOUN]"
        edges: Hundert -appos-> Leute

  - id: name-that-is-no-genitive
    doc: A name without -s is no possessor. Before the only argument of a verb that needs two, it is the subject.
    match:
      name: {upos: PROPN, via: ag|pnc, side: left, form: {not: {regex: ".*[sxzß']"}}}
      noun: {to: name, upos: NOUN, is: {via: sb|oa}, lacks: {via: nk, before: name}}
      verb: {to: noun, VerbForm: Fin, upos: VERB, lacks: {via: sb|oa|ep|pd|oc, besides: noun}, not: {via: cj}}
    any:
      - name: {via: ag}
      - noun: {via: oa}
    do:
      - attach: {node: name, to: verb, as: sb}
      - relabel: {from: verb, to: noun, as: oa}
    examples:
      - tree: "[mo dann/ADV] bekam/VERB/VerbForm=Fin [sb [ag Berg/PROPN] Besuch/NOUN]"
        edges: [bekam -nsubj-> Berg, bekam -obj-> Besuch]
      - tree: "[mo dann/ADV] baute/VERB/VerbForm=Fin [oa [pnc Berg/PROPN] Kirchen/NOUN]"
        edges: baute -nsubj-> Berg

  - id: year-after-name
    doc: A year after the name of a person or a place says when.
    match:
      year: {via: nk|ag|app|mnr|uc, form: {regex: "1[0-9]{3}|20[0-9]{2}"}, lacks: any, previous: {upos: PROPN}}
      name: {to: year, upos: PROPN, any: [{has: pnc, entity: absent}, {entity: [person, place]}], lacks: {upos: DET}}
      verb: {to: name, via: "nk? sb|oa|da"}
    do:
      - attach: {node: year, to: verb, as: mo}
    examples:
      - tree: "drehte [sb [pnc Ada/PROPN] Berg/PROPN [nk 1994/NUM]]"
        edges: drehte -obl-> 1994
      - tree: "traf [oa Oslo/PROPN/entity=place [nk 1654/NUM]]"
        edges: traf -obl-> 1654

  - id: first-name-taken-for-noun
    doc: A word of a name is part of that name, whatever its tag.
    match:
      last: {upos: PROPN}
      first: {from: last, via: pnc, upos: NOUN, just-before: last, lacks: nk}
    do:
      - set: {first: {upos: PROPN}}
    examples:
      - tree: "[pnc Johnny/NOUN] Berg/PROPN"
        edges: Johnny -flat-> Berg

  - id: first-name-taken-for-title
    doc: A bare noun that opens a person's name, and is no title, is the first name.
    match:
      first: {upos: NOUN, entity: person, lacks: {via: nk, side: left}, not: classifying-noun}
      last: {from: first, via: nk, upos: PROPN, just-after: first, entity: person}
    unless:
      - first: {word: {in: forms-of-address}}
    do:
      - set: {first: {upos: PROPN}}
      - relabel: {from: first, to: last, as: uc}
    examples:
      - tree: "Yuan/NOUN/entity=person [nk Berg/PROPN/entity=person]"
        edges: Yuan -flat-> Berg
      - {tree: "Frau/NOUN/entity=person [nk Berg/PROPN/entity=person]", fires: no}
      - tree: "Sankt/NOUN/entity=person [nk Martin/PROPN/entity=person]"
        fires: no
