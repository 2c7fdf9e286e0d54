version: 1
doc: Two phrases that make one.
tested-with: es/facts
stage: repair

patterns:
  point-of-range:
    doc: A number or a time.
    any: [{upos: [NUM, SYM]}, time]

rules:
  - id: range
    doc: What lasts "de 1990 a 1995" is not "de 1990".
    match:
      start: {via: obl, is: point-of-range, has: {via: case, word: {in: starting-prepositions}}}
      verb: {to: start}
      end: {from: verb, via: obl, after: start, is: point-of-range, has: {via: case, word: {in: ending-prepositions}}}
    unless:
      - between: {from: verb, via: any, after: start, before: end}
    do:
      - attach: {node: end, to: start, as: nmod}
      - mark: {end: restrictive}
    examples:
      - tree: "[nsubj Ada/PROPN] reinó/VERB [obl [case de] 1990/NUM] [obl [case a] 1995/NUM]"
        gives: Ada; reinó de; 1990 a 1995
      - tree: "[obl [case desde] 1990/NUM] abre/VERB [obl [case a] [det las] 9/NUM]"
        fires: no

  - id: correlative-coordination
    doc: '"Tanto A como B" and "tant A que B" coordinate, although they look like comparisons.'
    match:
      both: {form: {in: degree-words}, via: advmod, side: left}
      first: {to: both, is: nominal}
      second: {from: first, via: nmod, side: right}
      and: {from: second, via: case|mark, word: {in: additive-conjunctions}}
    do:
      - relabel: {from: first, to: second, as: conj}
      - relabel: {from: first, to: both, as: cc}
      - relabel: {from: second, to: and, as: cc}
    examples:
      - tree: "[nsubj [advmod tanto] Ada/PROPN [nmod [case como] Bo/PROPN]] cantan/VERB"
        gives: [Ada; cantan, Bo; cantan]
      - tree: "[nsubj [advmod tant] Ada/PROPN [nmod [case que] Bo/PROPN]] chantent/VERB"
        tested-with: fr/facts
        gives: [Ada; chantent, Bo; chantent]
