version: 1
doc: The grammar `events` for Portuguese.
include: [pt/roles, rules/events]

lexicons:
  passive-lemma: {before: ser, ending: o}
  participle-endings: [o, a, os, as]
  fraction-nouns: [metade, terço, maioria, dezenas, dúzias, centenas, milhares, milhões]
  supports: {has: tem, is: está, was: foi, was-doing: esteve}
  plural-supports: {tem: têm, está: estão, foi: foram, esteve: estiveram}

patterns:
  progressive: {VerbForm: Ger}
