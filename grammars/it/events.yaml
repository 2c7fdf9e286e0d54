version: 1
doc: The grammar `events` for Italian.
include: [it/roles, rules/events]

lexicons:
  passive-lemma: {before: essere, ending: o}
  participle-endings: [o, a, i, e]
  fraction-nouns: [metà, terzo, maggioranza, decine, dozzine, centinaia, migliaia, milioni]
  supports: {has: ha, is: è, was: fu, was-doing: stava}
  plural-supports: {ha: hanno, è: sono, fu: furono, stava: stavano}

patterns:
  progressive: {VerbForm: Ger}
