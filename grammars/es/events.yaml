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
