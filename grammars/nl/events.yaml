version: 1
doc: The grammar `events` for Dutch.
include: [nl/roles, rules/events, rules/events/verb-bracket]

lexicons:
  passive-lemma: {after: worden}
  fraction-nouns: [helft, kwart, meerderheid, tientallen, honderden, duizenden, miljoenen]
  supports: {has: heeft, is: is, was: werd}
  plural-supports: {heeft: hebben, is: zijn, werd: werden}
