version: 1
doc: The grammar `events` for Spanish.
include: [es/roles, rules/events]

lexicons:
  passive-lemma: {before: ser, ending: o}
  participle-endings: [o, a, os, as]
  fraction-nouns: [mitad, tercio, mayoría, decenas, docenas, cientos, miles, millones]
  supports: {has: ha, is: está, was: fue, was-doing: estuvo}
  plural-supports: {ha: han, está: están, fue: fueron, estuvo: estuvieron}

patterns:
  progressive: {VerbForm: Ger}

rules:
  - id: reflexive-infinitive
    doc: Who "se dirige" somewhere directs nothing, and what "se celebra" celebrates nothing.
    after: reflexive-event
    match:
      pronoun: {Reflex: Yes, is: clitic}
      verb: {to: pronoun, via: obj|iobj|expl, is: event, lemma: {regex: "\\p{L}+r"}}
    do:
      - set: {verb: {action: "{verb.lemma}se"}}
    examples:
      - tree: "[nsubj [det la] boda] [expl:pass se/PRON/Reflex=Yes] celebró/VERB/celebrar [obl [case en] Lima/PROPN]"
        gives: {lemma: celebrarse}
