version: 1
doc: The grammar `events` for English. A passive or a noun that is turned into an active gets its tense back.
include: [en/roles, rules/events]
stage: events

lexicons:
  passive-lemma: {before: be}
  plural-auxiliaries: {is: are, was: were, does: do, did: did}
  past-forms:
    doc: The past of each verb whose participle differs from it, or that an event noun stands for.
    words: {written: wrote, rewritten: rewrote, taken: took, overtaken: overtook, undertaken: undertook, given: gave,
      driven: drove, drawn: drew, withdrawn: withdrew, chosen: chose, beaten: beat, bitten: bit, broken: broke,
      done: did, eaten: ate, flown: flew, forbidden: forbade, forgotten: forgot, frozen: froze, grown: grew,
      hidden: hid, ridden: rode, run: ran, overrun: overran, seen: saw, overseen: oversaw, shaken: shook,
      shown: showed, slain: slew, spoken: spoke, stolen: stole, sung: sang, sunk: sank, thrown: threw,
      overthrown: overthrew, torn: tore, worn: wore, begun: began, blown: blew, borne: bore, proven: proved}

patterns:
  turned-verb:
    match:
      verb: {is: turned, not: nominalised, lacks: {via: aux, any: [marker, future]}}
  present-passive: {has: {via: "aux:pass", form: [is, are, am, "'s", "'re"]}}

rules:
  - id: active-past
    doc: '"Was written by" is "wrote".'
    before: passive-as-stated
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
    before: passive-as-stated
    use: turned-verb
    match:
      verb: {is: present-passive, lemma: {regex: '\w*([^sxzhoy\W]|[aeou]y|[^cs]h)'}}
      agent: {from: verb, via: deep-subject, not: [{Number: Plur}, collective]}
    do:
      - set: {verb: {wording: "{verb.lemma}s"}}
    examples:
      - tree: "[nsubj:pass Zenith] [aux:pass is] owned/VERB/own [obl [case by] Acme/PROPN]"
        gives: Acme; owns; Zenith

  - id: auxiliary-of-participle
    doc: '"Born in Bonn" and "based in Rome" get the auxiliary that they have in a clause of their own.'
    after: passive-as-stated
    match:
      verb: {is: agentless, lacks: aux|helper, VerbForm: Part}
    optional:
      - past: {same: verb, any: [{form: born}, {has: {via: obl, is: date}}, {under: {via: "advcl", is: past}}]}
    all:
      particles: {from: verb, via: compound, side: right}
    do:
      - set: {verb: {turned: yes, wording: "{verb.word} {particles.word}", support: is}}
      - set: {past: {support: was}}
    examples:
      - tree: "[advcl Born/VERB/VerbForm=Part [obl [case in] Bonn/PROPN]] [nsubj Ada] sang"
        gives: Ada; was born; in Bonn

  - id: plural-auxiliary
    doc: It agrees with the subject.
    after: auxiliary-of-participle
    match:
      verb: {marks: {support: present}}
      subject: {from: verb, via: "deep-subject ref?", Number: Plur}
    do:
      - set: {verb: {support: "{plural-auxiliaries[verb.support]}"}}
    examples:
      - tree: "[nsubj Firms/NOUN/Number=Plur [acl based/VERB/VerbForm=Part [obl [case in] Rome/PROPN]]] grew"
        gives: Firms; are based; in Rome

  - id: do-support
    doc: '"Was not bought by" is "did not buy".'
    before: passive-as-stated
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
