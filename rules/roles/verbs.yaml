version: 1
doc: The deep roles of a verb. The analysis has already given relative clauses and infinitives their subjects.
tested-with: en/events
stage: roles

marks:
  helping: A verb that only says when or how surely its infinitive happens, and is no event of its own.
  turned: An event whose deep subject is not the subject of its word in the sentence.
  agentless: A passive that does not say who acts.

lexicons:
  helping-verbs:
    doc: Verbs of phase, ability or success, such as "begin" and "manage".
    words: []
  agent-markers:
    doc: by
    words: []
  object-markers:
    doc: Prepositions that a direct object may have.
    words: []
  means-nouns:
    doc: After "by" they say how, and not who. "Was sent by mail".
    words: []
  stative-participles:
    doc: Passives that have no active of the same sense, such as "born" and "located".
    words: []
  concord-negators:
    doc: The first word of a negation that has two, as the "ne" of "ne … pas".
    words: []
  time-adverbs:
    doc: today, later
    words: []
  cancelling-adverbs:
    doc: The event did not happen, as with "almost" and "in vain".
    words: []

patterns:
  passive-verb:
    doc: A passive, or a past participle that has no auxiliary.
    upos: VERB
    any:
      - is: passive
        VerbForm: {not: [Inf, Ger, Fin]}
        # "Was elected and has taught" shares the subject of a passive, but not its voice.
        not: {via: conj, has: aux, lacks: ["aux:pass", {via: "nsubj:pass", shared: no}]}
      - {Voice: Pass}
      - VerbForm: Part
        Tense: {not: Pres}
        lacks: [aux, {via: nsubj, shared: no, not: added}]
        any: [{via: acl|advcl}, {via: conj, under: {via: conj, is: [non-finite, {via: acl|advcl}]}}]
    lacks: {via: expl|obj, Reflex: Yes}
  agent:
    doc: The phrase that says who acts in a passive.
    any: [{via: "obl:agent"}, {has: {via: case, word: {in: agent-markers}}, is: likely-agent}]
    word: {not: {in: means-nouns}}
    not: [date, sum-or-measure, {upos: NUM}]
  likely-agent:
    doc: What is an agent after "by" although the parser did not call it one.
    any: [proper-name, {upos: PRON}]
  participant:
    doc: A phrase that is an argument of its verb.
    not: [clitic, excluded, connective, unresolved-pronoun, loose-phrase]
  loose-phrase:
    doc: A noun with nothing to show what it is to the verb, which is most often a parser's mistake.
    via: obl
    upos: [NOUN, PROPN]
    lacks: case|ref|nummod|obj|nsubj  # with arguments it is a clause, and may be a condition
    Case: {not: [Dat, Gen, Ins, Loc, Abl, Ine, Ela, Ill, Ade, All, Ess, Tra, Par, Com, Abe, Ter]}
    not: [date, {under: {via: obl, is: downward}}]

rules:
  - id: helping-verb
    doc: Who "began to sell" or "managed to sell" sold.
    match:
      helper: {is: predicate, lemma: {in: helping-verbs}, lacks: {via: obj|attr, not: clitic}, not: passive}
      verb: {from: helper, via: xcomp conj*, is: predicate, VerbForm: {not: Fin}, lacks: {via: nsubj, shared: no}}
    unless:
      - other: {from: helper, via: xcomp conj*, any: [negated, {has: {via: cc, word: {in: disjunctions}}}]}
    do:
      - mark: {helper: helping}
      - link: {from: verb, to: helper, as: helper}
      - copy-dependents: {from: helper, to: verb, via: obl|advcl}
    examples:
      - tree: "[obl [case In] 2019/NUM] [nsubj Ada] began/VERB/begin [xcomp [mark to] sell [obj maps]]"
        gives: {lemma: sell, relation: began to sell, subject: Ada, object: maps, time: 2019}
      - tree: "[nsubj Ada] managed/VERB/manage [xcomp [advmod not] [mark to] fall]"
        fires: no
      - tree: "[nsubj Ada] began/VERB/begin [xcomp [mark to] sing [conj [cc or] dance/VERB]]"
        fires: no

  - id: status-of-helper
    doc: The first helping verb has the negation and the contexts.
    match:
      verb: {has: helper}
      first: {from: verb, via: helper+, lacks: helper}
    do:
      - link: {from: verb, to: first, as: status}
    examples:
      - tree: "[nsubj Ada] [advmod never] managed/VERB/manage [xcomp [mark to] sell [obj maps]]"
        gives: {reads: Ada; never managed to sell; maps, negated: yes}

  - id: verbal-event
    doc: Any other predicate is an event, with its obliques and the clauses that it governs.
    match:
      verb: {is: predicate, not: [helping, elliptical], lacks: {via: nsubj|obj|attr, is: unresolved-pronoun}}
    all:
      obliques: {from: verb, via: obl|iobj, is: participant, not: information-source}
      clauses: {from: verb, via: ccomp|xcomp}
    do:
      - set: {verb: {event: yes, action: "{verb.lemma}"}}
      - link: {from: verb, to: obliques, as: deep-oblique}
      - link: {from: verb, to: clauses, as: deep-clause}
    examples:
      - tree: "[nsubj Ada] moved/VERB/move [obl [case from] Rome/PROPN] [obl [case to] Bonn/PROPN]"
        gives: {lemma: move, subject: Ada, from: Rome, to: Bonn}
      - tree: "[obl Scheitern [obj Gespräche] [punct ,]] streiken/VERB [nsubj Arbeiter]"
        tested-with: universal/events
        gives: Arbeiter; streiken; Scheitern Gespräche

  - id: clause-labelled-oblique
    doc: An oblique that has turned out to be a clause is one.
    match:
      clause: {via: deep-oblique, upos: AUX, lacks: case}
      verb: {to: clause, via: deep-oblique}
    do:
      - relabel: {from: verb, to: clause, via: deep-oblique, as: deep-clause}
    examples:
      - tree: "[nsubj Ada] promet/VERB [obl [mark de] [cop être/VerbForm=Inf] sage/ADJ]"
        tested-with: fr/events
        gives: {subject: Ada, relation: promet, object: de être sage}

  - id: reflexive-event
    doc: '"Sich befinden" is another relation than "befinden".'
    match:
      pronoun: {Reflex: Yes, is: clitic}
      verb: {to: pronoun, via: obj|iobj|expl, is: event}
    do:
      - set: {verb: {action: "{implied-wordings[reflexive]} {verb.lemma}"}}
    examples:
      - tree: "[nsubj Ada] freut/VERB/freuen [obj sich/PRON/Reflex=Yes]"
        tested-with: de/events
        gives: {lemma: sich freuen, subject: Ada}

  - id: passive-with-agent
    doc: The agent is the deep subject, and the subject the deep object.
    match:
      agent: {via: obl, is: agent}
      verb: {to: agent, via: obl, is: [event, passive-verb], lacks: obj|helper, form: {not: {in: stative-participles}}}
    unless:
      - verb: {has: xcomp|ccomp}
    all:
      subjects: {from: verb, via: nsubj|csubj, not: excluded}
      attributes: {from: verb, via: attr}
    do:
      - unlink: {from: verb, to: agent, via: deep-oblique}
      - link: {from: verb, to: agent, as: deep-subject}
      - link: {from: verb, to: subjects, as: deep-object}
      - link: {from: verb, to: attributes, as: deep-oblique}
      - set: {verb: {turned: yes, wording: "{verb.lemma}"}}
    examples:
      - tree: "[nsubj:pass Zenith] [aux:pass was/AUX/Tense=Past] bought/VERB/buy [obl [case by] Acme/PROPN]"
        gives: {lemma: buy, subject: Acme, object: Zenith}
      - tree: "[nsubj:pass Bo] [aux:pass was] seen/VERB/see [obl [case by] her/PRON]"
        gives: {lemma: see, subject: her, object: Bo}
      - tree: "[nsubj:pass Bo] [aux:pass was] asked/VERB/ask [obl [case by] Ada/PROPN] [xcomp [mark to] leave]"
        fires: no
      - tree: >
          [nsubj Rain [acl written/VERB/write/VerbForm=Part [obl [case by] Ada/PROPN] [conj [cc and]
          shot/VERB/shoot/VerbForm=Part [obl [case by] Bo/PROPN]]]] won
        gives: [Ada; wrote; Rain, Bo; shot; Rain]
      - tree: "[nsubj:pass Bo] [aux:pass was] seen/VERB/see [obl:agent [case by] [det a] pilot]"
        gives: {lemma: see, subject: a pilot, object: Bo}

  - id: passive-with-recipient
    doc: Who "was given a prize" is its recipient.
    match:
      verb: {is: event, has: ["aux:pass", {via: obj, not: clitic}]}
    all:
      subjects: {from: verb, via: nsubj, not: excluded}
      objects: {from: verb, via: obj, not: [clitic, excluded]}
    do:
      - link: {from: verb, to: subjects, as: deep-oblique}
      - link: {from: verb, to: objects, as: deep-object}
      - set: {verb: {agentless: yes}, subjects: {role: "{bare-roles[indirect]}"}}
    examples:
      - tree: "[nsubj:pass Ada] [aux:pass was] given/VERB/give [obj [det a] prize]"
        gives: {lemma: be given, subject: Ada, object: a prize}

  - id: passive-without-agent
    doc: Its subject is the deep object all the same.
    match:
      verb: {is: [event, passive-verb], not: [turned, agentless], lacks: obj}
    all:
      subjects: {from: verb, via: nsubj|csubj, not: excluded}
      attributes: {from: verb, via: attr}
    do:
      - link: {from: verb, to: subjects, as: deep-object}
      - link: {from: verb, to: attributes, as: deep-oblique}
      - mark: {verb: agentless}
    examples:
      - tree: "[nsubj:pass Zenith] [aux:pass was] bought/VERB/buy"
        tested-with: en/roles
        edges: bought -deep-object-> Zenith
      - tree: "[nsubj Huset] byggs/VERB/VerbForm=Fin|Voice=Pass"
        tested-with: universal/events/roles
        edges: byggs -deep-object-> Huset

  - id: active-verb
    doc: Otherwise the subject and the object are the deep ones too.
    match:
      verb: {is: [predicate, event], not: [turned, agentless]}
    all:
      subjects: {from: verb, via: nsubj|csubj, not: excluded}
      objects: {from: verb, via: obj|attr, not: [clitic, excluded]}
    do:
      - link: {from: verb, to: subjects, as: deep-subject}
      - link: {from: verb, to: objects, as: deep-object}
    examples:
      - tree: "[nsubj Acme] bought/VERB/buy [obj Zenith]"
        gives: {lemma: buy, subject: Acme, object: Zenith}

  - id: attribute-of-object
    doc: In "named Bo captain" the captain is not a second object.
    match:
      attribute: {via: attr}
      verb: {to: attribute, via: deep-object, has: {via: obj, not: clitic}}
    do:
      - relabel: {from: verb, to: attribute, via: deep-object, as: deep-oblique}
    examples:
      - tree: "[nsubj Ada] named/VERB/name [obj Bo] [xcomp captain/NOUN]"
        gives: {lemma: name, subject: Ada, object: Bo, as: captain}

  - id: second-object
    doc: Nor is any other that is not coordinated with the first.
    match:
      second: {via: obj, not: distributive}
      verb: {to: second, via: deep-object}
      first: {from: verb, via: deep-object, before: second}
    do:
      - relabel: {from: verb, to: second, via: deep-object, as: deep-oblique}
    examples:
      - tree: "[nsubj Ada] taught/VERB/teach [obj Bo] [obj Latin]"
        gives: Ada; taught; Bo; Latin

  - id: object-with-preposition
    doc: Whatever its label, a phrase with a preposition is an oblique. The Spanish "a" marks an object.
    match:
      preposition:
        via: case|mark
        upos: ADP
        side: left
        lemma: {not: {in: [object-markers, genitive-prepositions]}}
        lacks: any
      object: {to: preposition, via: case|mark, upos: [NOUN, PROPN, ADJ], lacks: nummod, not: predicate}
      verb: {to: object, via: deep-object, upos: VERB, has: {via: obj, same: object}}
    do:
      - relabel: {from: verb, to: object, via: deep-object, as: deep-oblique}
      - relabel: {from: object, to: preposition, as: case}
    examples:
      - tree: "[nsubj Ada] piensa/VERB [obj [case en] Lima/PROPN/entity=other]"
        tested-with: es/events
        gives: {subject: Ada, relation: piensa, en: Lima}

  - id: partitive-object
    doc: An object keeps its "de" or "des", which may be an article or a preposition.
    match:
      object: {via: obj, has: {via: case, side: left, lemma: {in: genitive-prepositions}}}
    do:
      - mark: {object: unshortened}
    examples:
      - tree: "[nsubj Ada] vend/VERB [obj [case des/ADP/de] cartes]"
        tested-with: fr/events
        gives: {subject: Ada, relation: vend, object: des cartes}

  - id: phrase-before-subject
    doc: A phrase with a preposition that opens the clause is the verb's, although it hangs on the subject.
    match:
      phrase: {via: nmod, side: left, has: {via: case, side: left}, upos: [NOUN, PROPN], not: sum-or-measure}
      subject: {to: phrase, via: nmod, is: {via: nsubj}}
      verb: {to: subject, via: nsubj, is: event}
    do:
      - link: {from: verb, to: phrase, as: deep-oblique}
      - mark: {phrase: promoted}
    examples:
      - tree: "[nsubj [nmod [case of] [det the] crew] many/PRON] died"
        gives: {subject: many, relation: died, of: the crew}

  - id: quoted-event
    doc: The clause around "she said" is what she said.
    match:
      verb: {via: parataxis, is: [event, frame]}
      clause: {to: verb, via: parataxis}
    do:
      - link: {from: verb, to: clause, as: deep-clause}
    examples:
      - tree: "[nsubj Bo] left [parataxis [punct ,] [nsubj Ada] said/VERB/say]"
        gives: [Ada; said; Bo left, "Bo; left [attribution]"]

  - id: circumstantial-clause
    doc: A cause, a means or a purpose is an argument. So is any clause that a negation may reach.
    match:
      clause: {via: advcl, has: mark, not: conditional}
      verb: {to: clause, via: advcl, is: event}
    any:
      - clause: {has: {via: mark, word: {in: causal-markers}}}
      - clause: {is: non-finite, not: set-off}
      - {verb: {is: downward, before: clause}, clause: {not: set-off}}
      - {verb: {before: clause, lacks: obj|attr|obl|ccomp|xcomp}, clause: {not: set-off}}
      - clause: {has: {via: mark, word: {in: [exceptive-prepositions, temporal-markers]}}, not: set-off}
    do:
      - link: {from: verb, to: clause, as: deep-clause}
    examples:
      - tree: "[nsubj Ada] left [advcl [mark because] [nsubj Bo] sang]"
        gives: {subject: Ada, relation: left, because: Bo sang}
      - tree: "[nsubj Ada] sold [obj it/PRON] [advcl [punct ,] [mark because] [nsubj Bo] sang]"
        gives: Ada; sold; it; because Bo sang
      - tree: "[nsubj Ada] won [obj it/PRON] [advcl [mark by] cheating/VERB/VerbForm=Ger]"
        gives: Ada; won; it; by cheating
      - tree: "[nsubj Ada] [advmod never] sold [obj it/PRON] [advcl [mark before] [nsubj Bo] sang]"
        gives: Ada; never sold; it; before Bo sang
      - tree: "[nsubj Ada] left [advcl [mark before] [nsubj Bo] sang]"
        gives: Ada; left; before Bo sang
      - tree: "[nsubj Ada] kept/VERB/Tense=Past [obj it/PRON] [advcl [mark until] [nsubj Bo] sang/VERB/Tense=Past]"
        gives: Ada; kept; it; until Bo sang

  - id: adverbial-oblique
    doc: An adverb of time is an oblique, and so is one with a phrase of its own.
    match:
      adverb:
        via: advmod
        any: [{has: obl|nmod|advcl|ccomp}, {word: {in: time-adverbs}}]
        not: [marker, linking-adverb, scopal-adverb]
      verb: {to: adverb, via: advmod, is: event}
    do:
      - link: {from: verb, to: adverb, as: deep-oblique}
    examples:
      - tree: "[nsubj Ada] left [advmod [obl [nummod two] years/NOUN/year] later]"
        gives: {subject: Ada, relation: left, time: two years later}
      - tree: "[nsubj Ada] left [advmod later]"
        gives: {subject: Ada, relation: left, time: later}
      - tree: "[nsubj Ada] moved [advmod away [obl [case from] Bo]]"
        gives: Ada; moved; away from Bo

  - id: cancelled-event
    doc: Who "almost won" did not win.
    stage: stance
    match:
      adverb: {via: advmod, word: {in: cancelling-adverbs}}
      verb: {to: adverb, via: advmod, is: predicate}
    do:
      - scope: {node: verb, kind: embedded, text: {word: adverb}}
    examples:
      - tree: "[nsubj Ada] [advmod almost] won"
        gives: Ada; almost won [embedded]
