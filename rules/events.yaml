version: 1
doc: One extraction for each thing that happens or holds, with short arguments that are named by their roles.
tested-with: en/events
include:
  - rules/roles
  - rules/events/spelling
  - rules/events/passives
  - rules/events/auxiliaries
  - rules/events/amounts
  - rules/confidence/events
stage: events

lexicons:
  likeness-markers:
    doc: The "as" of "as the crow flies".
    words: []

patterns:
  stated-event:
    doc: An event, one of its subjects and one of its objects. Conjuncts that hold alone give an extraction each.
    match:
      verb: {is: event, not: [contentless, {upos: AUX, VerbForm: [Ger, Part], lacks: aux|helper}]}
      subject:
        from: verb
        via: deep-subject
        not: unresolved-pronoun
        lacks: {via: nmod|det, has: ref, not: possessive-relative}
        any: [{has: owner}, {lacks: {via: nmod|det, is: relative-pronoun, lacks: ref}}]
      optional:
        - top: {from: verb, via: status}
        - object: {from: verb, via: deep-object}
        - word: {from: verb, via: predicative}
      all:
        obliques: {from: verb, via: deep-oblique}
        clauses: {from: verb, via: deep-clause}
        counts: {from: verb, via: count}
  contentless:
    doc: >
      A participle, a copula or a comparison with nothing but its subject, a passive without even that, or a verb
      whose arguments the parser has lost.
    any:
      - {via: acl|advcl, is: non-finite}
      - {upos: {not: VERB}}
      - {has: {via: conj|dep|nmod, upos: [NOUN, PROPN], not: predicate}}
      - {via: advcl, has: {via: mark, word: {in: likeness-markers}}, not: conditional}
      - {has: {via: advmod|obl|nmod|case, upos: ADP, side: right, lacks: any}}
      - {via: acl, has: {via: nsubj, has: {via: ref, is: time}}}
      - {has: [{via: deep-subject, is: added, lacks: ref}, "expl:pass|expl:impers|aux:pass"]}
    lacks: deep-object|deep-oblique|deep-clause|predicative

  event-adverb:
    doc: An adverb stays in the relation if the event is not true without it, or if it stands beside a verb.
    not: {via: deep-oblique}
    any:
      - marker
      - scopal-adverb
      - {not: linking-adverb, under: {via: advmod, is: downward}}
      - {not: linking-adverb, upos: [ADV, ADJ], lacks: punct|conj, any: [{next: {upos: VERB}}, {previous: {upos: VERB}}]}
  kept-auxiliary:
    doc: A modal verb or a future, which a passive and its active share.
    any: [marker, {is: future, not: {via: "aux:pass"}}]

flaws:
  stray-infinitive:
    doc: An infinitive with a "to" of its own is no conjunct of a finite clause.
    at: relation
    match:
      head: {via: conj, VerbForm: Inf, has: {via: mark, shared: no, upos: [PART, ADP]}, lacks: aux|helper}
      first: {to: head, via: conj, any: [{VerbForm: Fin}, {has: {via: aux, VerbForm: Fin}}]}
    confidence: 0.3
    examples:
      - tree: "[nsubj Ada] came/VERB/VerbForm=Fin [conj [cc and] [mark to/PART] help/VERB/VerbForm=Inf [obj Bo]]"
        gives: Ada; came
        never: Ada; help; Bo

spans:
  event-words:
    doc: A verb with its auxiliaries, particles, clitics and adverbs, after the verbs that help it.
    take:
      - {via: aux|fixed|expl, as: word-group}
      - compound
      - {via: advmod, is: event-adverb}
      - {via: obj|iobj|obl, is: clitic}
      - {via: cc|mark, is: marker}
      - {via: helper, as: event-words}
      - {via: mark, under: {has: helper}}
    then: subtree
    spelt: respelt
  turned-words:
    doc: What stays of these when a passive is spelt as an active.
    words: none
    take: [{via: aux, is: kept-auxiliary}, {via: advmod, is: event-adverb}, {via: cc|mark, is: marker}]
    then: subtree
  idiom-words:
    doc: The "au point" of "mis au point".
    words: none
    take: {via: fixed, side: right}
    then: subtree
  leading-negator:
    doc: The "ne" that stands before any auxiliary.
    words: none
    take: {via: advmod, form: {in: concord-negators}}
    then: word
  noun-words:
    doc: An event noun with its "no".
    take: {via: det|advmod, is: marker}
  relators:
    words: none
    take: relator
    then: subtree
  clause-words:
    doc: A whole clause, but for the conjunction that names its role.
    take: all
    skip: [cc, {via: mark, under: {marks: {preposition: present}}}]
    then: subtree

slots:
  event:
    doc: The words of an event, in the order in which they are read.
    parts: ["{verb.support}", {event-words: verb}, {relational-noun: word}, {relators: verb}]

rules:
  - id: event
    doc: An event in the sentence's own words.
    use: stated-event
    match:
      verb: {not: [turned, implied]}
    emit:
      status: top
      subject: [{argument: subject}, {owner: subject}]
      relation: {use: event}
      lemma: "{verb.action}"
      object: {argument: object, spelt: "{object.as-object}"}
      "{obliques.role}": {argument: obliques, marked-by: "{obliques.preposition}"}
      "{clauses.role}": {clause-words: clauses, without: verb, marked-by: "{clauses.preposition}"}
      amount: {quantity: counts}
    examples:
      - tree: "[nsubj Acme] bought/VERB/buy [obj Zenith] [obl [case for] $/SYM [nummod 3]] [obl [case in] 2019/NUM]"
        gives: {lemma: buy, subject: Acme, object: Zenith, amount: $ 3, time: 2019}

  - id: turned-event
    doc: A passive with an agent, spelt as an active.
    use: stated-event
    match:
      verb: {is: turned, not: nominalised}
    emit:
      status: verb
      subject: {argument: subject}
      relation:
        - {leading-negator: verb}
        - "{verb.support}"
        - {turned-words: verb}
        - {word: verb, spelt: "{verb.wording}"}
        - {idiom-words: verb}
      lemma: "{verb.action}"
      object: [{argument: object}, {owner: object}]
      "{obliques.role}": {argument: obliques, marked-by: "{obliques.preposition}"}
      "{clauses.role}": {clause-words: clauses, without: verb, marked-by: "{clauses.preposition}"}
      amount: {quantity: counts}
    examples:
      - tree: "[nsubj:pass Zenith] [aux may] [aux:pass be] bought/VERB/buy [obl [case by] Acme/PROPN]"
        gives: {reads: Acme; may buy; Zenith, modality: possible}
      - tree: "[nsubj:pass Lima] [advmod no] [aux:pass fue] fundada/VERB/fundar [obl [case por] Bo/PROPN]"
        tested-with: es/events
        gives: Bo; no ha fundado; Lima

  - id: noun-event
    doc: An event noun, spelt as its verb.
    use: stated-event
    match:
      verb: {is: nominalised, has: deep-object|deep-oblique}
    emit:
      subject: {argument: subject}
      relation: {noun-words: verb, spelt: "{verb.wording}"}
      lemma: "{verb.action}"
      object: {argument: object, spelt: "{object.as-object}"}
      "{obliques.role}": {argument: obliques, marked-by: "{obliques.preposition}"}
    examples:
      - tree: "[det the] takeover/NOUN [nmod [case of] Zenith/PROPN] [nmod [case by] Acme/PROPN]"
        gives: {lemma: take over, subject: Acme, object: Zenith}

  - id: apposition-event
    doc: An apposition or a title.
    use: stated-event
    match:
      verb: {marks: {implied: apposition}, lacks: predicative}
    all:
      others: {from: subject, via: conj|cc}
      rest: {from: verb, via: deep-object conj, after: subject, under: {has: {is: naming}}}
    emit:
      subject: {argument: subject, without: others}
      relation: "{verb.wording}"
      lemma: "{verb.action}"
      object: {apposed-phrase: object, without: rest}
      "{obliques.role}": {argument: obliques, marked-by: "{obliques.preposition}"}
      implicit: yes
    examples:
      - tree: "[nsubj [det The] pilot [appos Ada/PROPN]] sang/VERB"
        gives: {lemma: be, subject: Ada, object: a pilot}

  - id: life-event
    doc: A birth or a death from the brackets after a name. These go by word order, so a wrong tree does them less harm.
    use: stated-event
    match:
      verb: {marks: {implied: life}}
    all:
      others: {from: subject, via: conj|cc}
    emit:
      subject: {argument: subject, without: others}
      relation: "{verb.wording}"
      lemma: "{verb.action}"
      "{obliques.role}": {argument: obliques, marked-by: "{obliques.preposition}"}
      implicit: yes
    examples:
      - tree: "[nsubj Ada/PROPN [punct (] [acl born [obl 1950/NUM]] [punct )]] sang/VERB"
        gives: {lemma: be born, subject: Ada, time: 1950}

  - id: implied-event
    doc: Any other event that no word names, such as a place after a name.
    use: stated-event
    match:
      verb: {is: implied, any: [{has: predicative}, {marks: {implied: {not: [apposition, life]}}}]}
    all:
      others: {from: subject, via: conj|cc, not: {under: {under: {via: nsubj, upos: AUX}}}}
    emit:
      status: top
      subject: {argument: subject, without: others}
      relation: ["{verb.wording}", {relational-noun: word}, {relators: verb}]
      lemma: "{verb.action}"
      object: {argument: object, spelt: "{object.as-object}"}
      "{obliques.role}": {argument: obliques, marked-by: "{obliques.preposition}"}
      implicit: yes
    examples:
      - tree: "[nsubj [nmod:poss Acme/PROPN [case 's/PART]] owner [appos Zenith/PROPN]] grew"
        gives: {lemma: be owner of, subject: Zenith, object: Acme}
      - tree: "[nsubj Ada] lives [obl [case in] Paris/PROPN [appos [punct ,] France/PROPN]]"
        gives: {lemma: be in, subject: Paris, object: France}

examples:
  - tree: "[nsubj Ada [acl smiling/VERB/VerbForm=Ger]] left"
    never: {lemma: smiling}
  - tree: "[nsubj Deal] lies [obl [nummod two] miles] [advcl [mark as] [nsubj [det the] crow] flies]"
    never: the crow; flies
  - tree: "[nsubj Ada] sale/VERB [obl [det el] año [acl:relcl [nsubj que/PRON] viene]]"
    tested-with: es/events
    never: el año; viene
  - tree: "[nsubj It/PRON] consists [advmod of/ADP]"
    never: {lemma: consists}
  - tree: "Ada/PROPN [acl:relcl [nsubj [det cuyos/DET/PronType=Rel] mapas] muestran [obj Lima/PROPN]]"
    tested-with: es/events
    gives: mapas de Ada; muestran; Lima
  - tree: "[expl:pass Se] sospecha/VERB"
    tested-with: es/events
    never: "; Se sospecha"
  - tree: "[nsubj Ada] consist/NOUN"
    never: Ada; consist
  - tree: "[nsubj Acme] designs [conj [cc and] ships/NOUN]"
    never: Acme; designs
  - tree: "[nsubj Ada] sold [obj it/PRON] [advmod possibly]"
    gives: Ada; sold possibly; it
  - tree: "[advmod Formerly] [nsubj Ada] owned [obj it/PRON]"
    gives: Ada; Formerly owned; it
  - tree: "[nsubj Ada] [advmod never] sold [obj it/PRON] [advmod cheaply]"
    gives: Ada; never sold cheaply; it
  - tree: "[nsubj Ada] [advmod gladly] paid [advmod off] [obj it/PRON] [advmod somewhere]"
    gives: Ada; gladly paid off; it
  - tree: "[nsubj:pass Zenith] [aux will] [aux:pass be] bought/VERB/buy [obl [case by] Acme/PROPN]"
    gives: Acme; will buy; Zenith
