version: 1
doc: The edges, marks and word classes of the deep roles.
tested-with: en/events
public: yes

labels:
  - deep-subject  # who acts, or of whom something holds
  - deep-object  # what is acted on, or predicated
  - deep-oblique  # any other participant or circumstance; its mark `role` says which
  - deep-clause  # a clause that is an argument; it has a `role` too
  - status  # to the verb whose negation, modality and contexts the event has, if that is another
  - helper  # to a verb such as "began", which is spelt with the event's own

marks:
  event: Heads something that happens or holds.
  action: The lemma of an event, the same for a verb in any voice and for its noun.
  wording: How an event is spelt after its deep subject, where the sentence's own words would not do.
  implied: An event that no word of the sentence names, such as the "is" of an `apposition`.
  role: What a deep oblique is to its event. It is `time`, `place`, `amount`, or else mostly its preposition.
  preposition: The lemma of the preposition or conjunction that an argument is given without.

lexicons:
  implied-actions:
    doc: The lemmas of the implied events `born`, `died`, `located` and `dated`.
    words: {}
  implied-wordings:
    doc: How those are spelt, and the words for `of`, `in`, `not`, `possible`, `necessary` and `reflexive`.
    words: {}
  currencies:
    doc: dollar, €
    words: [$, €, £, ¥, us$, usd, eur, gbp, chf]
  units:
    doc: What else is counted to give an amount, such as metres and percent.
    words: ["%", km, m, cm, mm, kg, g, mg, ml, ha]

patterns:
  proper-name:
    doc: A name, but not that of a month or a day.
    any: [{upos: PROPN}, {upos: [NOUN, X], entity: [person, organisation, place]}]
    not: time
  date:
    doc: A phrase that says when.
    any: [time, {entity: date, upos: [NOUN, PROPN, NUM, SYM]}, {form: {regex: "[0-9]{2}0s|1[0-9]{3}[–-][0-9]{1,4}"}}]
    not: sum-or-measure
  sum-or-measure:
    doc: A sum of money, a share or a measure.
    any:
      - {word: {in: currencies}, any: [{upos: SYM}, {has: {via: nummod|nmod|compound, is: numeral}}]}
      - {word: {in: units}, has: nummod}
      - {upos: [NUM, NOUN], has: {via: nmod|appos|compound|nummod|advmod|dep|flat, word: {in: currencies}}, is: numeral}
  numeral:
    doc: A number, or a noun such as "million" that a number counts.
    any: [{upos: NUM}, {word: {in: quantity-nouns}, has: {via: nummod|compound, upos: NUM}}]

examples:
  - tree: "[nsubj Orbit/NOUN/entity=organisation] grew"
    marks: {Orbit: proper-name}
  - tree: "[nsubj Ada] left [obl [case at] Easter/PROPN/entity=date]"
    marks: {Easter: date}
  - tree: "[nsubj Ada] left [obl [case in] 1038–40/NUM]"
    marks: {1038–40: date}
  - tree: "[nsubj Ada] ran [obj [nummod 5] km]"
    marks: {km: sum-or-measure}
  - tree: "[nsubj Ada] paid [obj [nummod 5] euros/NOUN/euro]"
    marks: {euros: sum-or-measure}
  - tree: "[nsubj Ada] paid [obj $/SYM]"
    marks: {$: sum-or-measure}
  - tree: "[nsubj Ada] paid [obj [nummod 5] million [nmod [case of] euros/NOUN/euro]]"
    marks: {million: sum-or-measure}
  - tree: "[nsubj Ada] left [obl [case on] Monday/PROPN]"
    marks: {Monday: date}
