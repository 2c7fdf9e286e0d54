version: 1
doc: The grammar `events` for any language, from tags, features and labels alone.
include: [universal/events/roles, rules/events]

add-to-patterns:
  # Any adverb may mean "allegedly".
  event-adverb: {or: {not: [linking-adverb, {via: deep-oblique}]}}

examples:
  - tree: "[advmod Angeblich] [nsubj Ada] singt/VERB [obj Lieder]"
    gives: Ada; Angeblich singt; Lieder
  - tree: "[advmod Skenbart] [nsubj Ada] sjunger/VERB [obj visor]"
    gives: Ada; Skenbart sjunger; visor
    tested-with: sv/events
