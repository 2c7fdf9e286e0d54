version: 1
doc: >
  A passive that is turned round, or a participle on its own, needs other auxiliaries than the sentence has.
  Without the lists here, the one is spelt as its lemma and the other as it stands.
tested-with: es/events
stage: events

marks:
  support: The auxiliary that the relation is spelt with, although the sentence lacks it.

lexicons:
  supports:
    doc: The singular auxiliaries `has`, `is` and `was`, and `was-doing` for the past of a progressive.
    words: {}
  finite-auxiliaries:
    doc: The infinitives and participles of auxiliaries, each with a singular finite form.
    words: {}
  plural-supports:
    doc: Each of them with its plural.
    words: {}

patterns:
  turned-verb:
    doc: A passive with an agent, and no modal verb to go before its infinitive.
    match:
      verb: {is: turned, not: [nominalised, agentless], lacks: {via: aux, is: kept-auxiliary}}
  progressive:
    doc: A verb form that makes a clause with "is", in the languages that have one.
    is: never
  reduced-verb:
    doc: A participle with no auxiliary.
    is: agentless
    VerbForm: Part
    lacks: aux|helper

rules:
  - id: active-perfect
    doc: A passive becomes an active perfect, which has the same participle.
    use: turned-verb
    match:
      verb: {marks: {participle: present}}
    do:
      - set: {verb: {support: "{supports[has]}", wording: "{verb.participle}"}}
    examples:
      - tree: "[nsubj:pass Lima] [aux:pass fue] fundada/VERB/fundar [obl [case por] Pizarro/PROPN]"
        gives: Pizarro; ha fundado; Lima

  - id: auxiliary-of-participle
    doc: '"Born in Bonn" and "based in Rome" get the auxiliary that they have in a clause of their own.'
    match:
      verb: {is: reduced-verb}
    optional:
      past:
        same: verb
        any:
          - has: {via: obl, is: date}
          - under: {via: advcl, is: past}
          - word: {not: {in: [lying-verbs, stative-participles]}}
            under:
              via: acl
              under:
                via: nsubj|obj|obl|nmod
                any: [past, {under: {via: nsubj|obj|obl, is: past}}]
    all:
      particles: {from: verb, via: compound, side: right}
    do:
      - set: {verb: {turned: yes, wording: "{verb.word} {particles.word}", support: "{supports[is]}"}}
      - set: {past: {support: "{supports[was]}"}}
    examples:
      - tree: "[nsubj Lima [acl situada/VERB/VerbForm=Part [obl [case en] Perú/PROPN]]] crece"
        gives: Lima; está situada; en Perú
      - tree: "[nsubj Lima [acl fundada/VERB/VerbForm=Part [obl [case en] 1535/NUM]]] crece"
        gives: Lima; fue fundada; en 1535
      - tree: "[advcl Fundada/VERB/VerbForm=Part [obl [case en] Perú/PROPN]] [nsubj Lima] creció/VERB/Tense=Past"
        gives: Lima; fue fundada; en Perú
      - tree: "[nsubj [det la] casa [acl hecha/VERB/VerbForm=Part [obl [case en] Perú/PROPN]]] cayó/VERB/Tense=Past"
        gives: la casa; fue hecha; en Perú
      - tree: >
          [nsubj techos [nmod [case de] lona [acl hecha/VERB/VerbForm=Part|Number=Sing [obl [case en] Perú/PROPN]]]]
          cayeron/VERB/Tense=Past
        gives: lona; fue hecha; en Perú

  - id: progressive-auxiliary
    doc: '"Ada left, taking the maps" says that she "was taking" them.'
    match:
      verb: {is: [event, progressive], upos: VERB, lacks: aux|helper, has: nsubj}
    optional:
      past: {same: verb, under: {via: advcl|conj, any: [past, {under: {via: advcl, is: past}}]}}
    do:
      - set: {verb: {support: "{supports[is]}"}, past: {support: "{supports[was-doing]}"}}
    examples:
      - tree: "[nsubj Ada] left/VERB/Tense=Past [advcl [punct ,] taking/VERB/VerbForm=Ger [obj maps]]"
        tested-with: en/events
        gives: Ada; was taking; maps
      - tree: >
          [nsubj Ada] left/VERB/Tense=Past [advcl [punct ,] taking/VERB/VerbForm=Ger [obj maps] [conj [cc and]
          locking/VERB/VerbForm=Ger [obj doors]]]
        tested-with: en/events
        gives: Ada; was locking; doors

  - id: finite-auxiliary
    doc: Who left "after having won" "had won".
    match:
      auxiliary: {via: aux, form: {in: finite-auxiliaries}}
      verb: {to: auxiliary, via: aux, is: event, not: turned, lacks: helper, has: deep-subject}
      clause: {to: verb, via: conj*, is: {via: advcl|acl}}
    unless:
      - earlier: {from: verb, via: aux, before: auxiliary}
    optional:
      plural: {same: auxiliary, under: {via: aux, has: {via: deep-subject, Number: Plur}}}
    do:
      - set: {auxiliary: {respelt: "{finite-auxiliaries[auxiliary.word]}"}}
      - set: {plural: {respelt: "{plural-supports[auxiliary.respelt]}"}}
    examples:
      - tree: >
          [nsubj Ada] part/VERB/VerbForm=Fin
          [advcl [mark après] [aux avoir/VerbForm=Inf] pris/VERB/VerbForm=Part [obj [det la] photo]]
        tested-with: fr/events
        gives: Ada; a pris; la photo
      - tree: "[nsubj Ada] left [advcl [mark because] [nsubj Bo] [aux was] [aux:pass being] paid [obl [case in] gold]]"
        tested-with: en/events
        fires: no

  - id: plural-auxiliary
    doc: It agrees with the subject, or with a participle that does.
    match:
      verb: {marks: {support: {in: plural-supports}}}
    any:
      - verb: {is: agentless, Number: Plur}
      - verb: {not: {is: agentless, Number: Sing}}
        subject: {from: verb, via: "deep-subject ref?", is: several}
    do:
      - set: {verb: {support: "{plural-supports[verb.support]}"}}
    examples:
      - tree: "[nsubj:pass Lima] [aux:pass fue] fundada/VERB/fundar [obl:agent [case por] colonos/NOUN/Number=Plur]"
        gives: colonos; han fundado; Lima
      - tree: "[nsubj Andes/PROPN [acl situados/VERB/VerbForm=Part|Number=Plur [obl [case en] Perú/PROPN]]] crecen"
        gives: Andes; están situados; en Perú
