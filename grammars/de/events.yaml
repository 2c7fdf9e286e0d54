version: 1
doc: The grammar `events` for German.
include: [de/roles, rules/events, rules/events/verb-bracket]

lexicons:
  passive-lemma: {after: werden}
  fraction-nouns: [Hälfte, Drittel, Viertel, Fünftel, Zehntel, Mehrheit, Dutzende, Hunderte, Tausende, Millionen]
  supports: {has: hat, is: ist, was: wurde}
  plural-supports: {hat: haben, ist: sind, wurde: wurden}
