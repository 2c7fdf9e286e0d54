version: 1
doc: The grammar `events` for English. A passive or a noun that is turned into an active gets its tense back.
include: [en/roles, rules/events]
stage: events
confidence: {threshold: 0.6}  # as for `facts`: in English, half of what lies just above 0.5 is false

lexicons:
  passive-lemma: {before: be}
  fraction-nouns: [half, third, quarter, fifth, tenth, majority, dozens, hundreds, thousands, millions]
  supports: {is: is, was: was, was-doing: was}
  plural-supports: {is: are, was: were, does: do}
  past-forms:
    doc: The past of each verb whose participle differs from it, or that an event noun stands for.
    words: {written: wrote, co-written: co-wrote, rewritten: rewrote, taken: took, overtaken: overtook, undertaken: undertook, given: gave,
      driven: drove, drawn: drew, withdrawn: withdrew, chosen: chose, beaten: beat, bitten: bit, broken: broke,
      done: did, eaten: ate, flown: flew, forbidden: forbade, forgotten: forgot, frozen: froze, grown: grew,
      hidden: hid, ridden: rode, run: ran, overrun: overran, seen: saw, overseen: oversaw, shaken: shook,
      shown: showed, slain: slew, spoken: spoke, stolen: stole, sung: sang, sunk: sank, thrown: threw,
      overthrown: overthrew, torn: tore, worn: wore, begun: began, blown: blew, borne: bore, proven: proved}

patterns:
  progressive: {form: {regex: '\p{Ll}*[aeiouy]\p{Ll}*ing'}}  # "sing" and "bring" have no stem before it
  present-passive: {has: {via: "aux:pass", form: [is, are, am, "'s", "'re"]}}

disable: active-perfect

rules:
  - id: active-past
    doc: '"Was written by" is "wrote".'
    before: plural-auxiliary
    use: turned-verb
    match:
      verb: {not: present-passive, lacks: {via: mark, form: to}}
    optional:
      irregular: {same: verb, form: {in: past-forms}}
    all:
      particles: {from: verb, via: compound, side: right}
    do:
      - set: {verb: {wording: "{verb.word} {particles.word}"}}
      - set: {irregular: {wording: "{past-forms[irregular.word]} {particles.word}"}}
    examples:
      - tree: "[nsubj:pass Emma] [aux:pass was] written/VERB/write [obl [case by] Austen/PROPN]"
        gives: Austen; wrote; Emma

  - id: active-present
    doc: '"Is owned by" is "owns".'
    before: plural-auxiliary
    use: turned-verb
    match:
      verb: {is: present-passive, lemma: {regex: '\w*([^sxzhoy\W]|[aeou]y|[^cs]h)'}}
      agent: {from: verb, via: deep-subject, not: [{Number: Plur}, collective]}
    do:
      - set: {verb: {wording: "{verb.lemma}s"}}
    examples:
      - tree: "[nsubj:pass Zenith] [aux:pass is] owned/VERB/own [obl [case by] Acme/PROPN]"
        gives: Acme; owns; Zenith

  - id: do-support
    doc: '"Was not bought by" is "did not buy".'
    before: plural-auxiliary
    use: turned-verb
    match:
      verb: {has: {via: advmod, form: [not, "n't", n’t]}}
    optional:
      present: {same: verb, is: present-passive}
    do:
      - set: {verb: {support: did, wording: "{verb.lemma}"}, present: {support: does}}
    examples:
      - tree: "[nsubj:pass Zenith] [aux:pass was] [advmod not] bought/VERB/buy [obl [case by] Acme/PROPN]"
        gives: {reads: Acme; did not buy; Zenith, negated: yes}

examples:
  - tree: "[nsubj bees/NOUN/Number=Plur] bring/VERB [obj pollen]"
    gives: bees; bring; pollen
