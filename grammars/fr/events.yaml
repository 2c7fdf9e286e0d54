version: 1
doc: The grammar `events` for French.
include: [fr/roles, rules/events, fr/events/agreement, fr/events/participles]
confidence: {threshold: 0.53}  # below it, about half of the events are false

lexicons:
  passive-lemma: {before: être}
  likeness-markers: [comme]
  participle-endings: [e, s, es]
  fraction-nouns: [moitié, tiers, quart, majorité, dizaines, centaines, milliers, millions]
  supports: {has: a, is: est, was: est}
  indefinite-articles: {le: un, la: une, "l'": un, l’: un, feminine: une}
  finite-auxiliaries: {avoir: a, ayant: a, étant: est}
  plural-supports: {a: ont, est: sont}

patterns:
  plain-participle: {form: {regex: ".*(mis|pris|quis|inclus|clos)"}}

examples:
  - tree: >-
      [nsubj:pass Ada/PROPN] [aux:pass est/AUX/être] élue/VERB/élire/VerbForm=Part [conj [cc et] [aux a/AUX/avoir]
      enseigné/VERB/enseigner/VerbForm=Part [obl [case à] Lyon/PROPN]]
    gives: {lemma: enseigner, subject: Ada, à: Lyon}
