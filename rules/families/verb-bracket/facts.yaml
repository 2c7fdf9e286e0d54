version: 1
doc: >
  The facts of a language whose verbs enclose the clause. A noun cannot follow such verbs in the relation, so the
  relation holds the verbs alone, and the object holds what stood between them.
tested-with: de/facts
include: rules/families/verb-bracket/propositions

# These go on with the relation after a noun.
disable: [modifier-of-oblique, modifier-of-modifier, clause-on-complement, adverbial-clause, continuing-clause]

patterns:
  omissible-modifier: {replaces: yes, is: separable-modifier, not: restrictive}
  obligatory-phrase:
    doc: A phrase beside the complement that every fact of its verb needs.
    is: overt-argument
    any: [{via: obj|iobj}, governed, obligatory]
    not: [distributive, added, {via: complement}]
  time-frame:
    doc: A phrase that says when, by its noun, its preposition or its adverb.
    any: [time, {has: {via: case, form: {in: temporal-prepositions}}}, {has: {via: obl|nmod, is: time, lacks: case}}]
    lacks: [{via: advmod, word: {in: focus-particles}}, {via: case, has: {word: {in: focus-particles}}}]
  passive-frame:
    doc: A phrase that says enough beside a passive, as its agent, a role or a named place does.
    any:
      - {via: "obl:agent"}
      - {has: {via: case, form: {in: role-markers}}}
      - {upos: PROPN, entity: place, has: {via: case, form: in}}
  enclosed-oblique:
    doc: An oblique inside the bracket that is not the complement.
    is: overt-argument
    not: [distributive, afterthought, added, {via: complement}]
  divisible-clause:
    doc: A clause whose phrases each give a fact.
    not: downward
    lacks: [ccomp|xcomp, {via: obl, is: prepositional-relative}]
  under-negation:
    doc: A phrase, or a clause that a negation may reach, as in "did not leave because it rained".
    any:
      - {via: obj|attr|obl|iobj, not: [clitic, distributive]}
      - under: {via: advcl, side: left}
        has:
          via: mark
          word: {in: [causal-markers, temporal-markers, purpose-markers, negative-markers, neutral-markers]}
  circumstantial-clause: {replaces: yes, is: circumstance, lacks: {via: nsubj, shared: no}}
  circumstance:
    doc: A clause that says why, when, how or to what end.
    has: {via: mark, word: {in: circumstance-markers}, not: {previous: {upos: [ADV, PART]}}}
    any: [{has: {via: nsubj, shared: no}}, marked-infinitive]
    not: [conditional, comparison]
  comparison:
    doc: A clause with "als" after a comparative.
    has: {via: mark, form: als}
    under: {side: right, has: {via: obj|attr, has: {via: amod, form: {regex: '(?!weit|ander|unser).*[^e]ere[mnrs]?'}}}}
  inner-object: {replaces: yes, is: never}

flaws:
  no-finite-verb:
    doc: An infinitive or a participle alone makes no statement.
    at: relation
    match:
      head:
        upos: VERB
        lacks: aux|governor
        any: [{VerbForm: Inf, is: marked-infinitive}, {VerbForm: Part, via: acl, has: {via: nsubj, is: added}}]
    confidence: 0.3
    examples:
      - tree: "Plan/NOUN [acl gefasst/VERB/VerbForm=Part [obj Mut]]"
        never: Plan; gefasst; Mut

add-to-spans:
  phrase-in-relation: {take: {via: nmod|amod, shared: yes, under: {is: distributive}}}

spans:
  undivided-phrase:
    doc: A phrase with its preposition and all its conjuncts.
    replace: {via: ref, as: antecedent}
    take: [case, all]
    skip: {is: omissible}
    then: undivided-part
  undivided-part:
    doc: A part of such a phrase.
    take: [{via: acl|advcl|ccomp|xcomp, shared: no, as: subtree}, all]
    skip: {is: omissible}
  negated-phrases:
    doc: All that the negation of a verb may reach.
    words: none
    take: {via: obj|attr|obl|iobj|advcl, is: under-negation, as: marked-whole}

add-to-rules:
  complement:
    match:
      verb: {is: divisible-clause}
    all:
      objects: {from: verb, via: obj|iobj|obl, is: obligatory-phrase}
    emit:
      relation: {use: verb-complex}
      object: {phrase-in-relation: [complement, objects], adverbs: verb}
    examples:
      - tree: "[mark weil] [nsubj Ada/PROPN] [obj Brot] gekauft/VERB [aux hat]"
        gives: Ada; hat gekauft; Brot

  modifier-of-complement:
    doc: What the complement's fact leaves out gives a second fact.
    match:
      verb: {is: divisible-clause}
      modifier: {is: omissible-modifier}
    all:
      objects: {from: verb, via: obj|iobj|obl, is: obligatory-phrase}
    emit:
      relation: {use: verb-complex}
      lemma: ["{verb.lemma}", {preposition: complement}]
      object: {marked-argument: [complement, objects], adverbs: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] kauft/VERB [obj [det ein] Haus [nmod [case am] See]]"
        gives: [Ada; kauft; ein Haus, Ada; kauft; ein Haus am See]

  oblique:
    doc: A phrase bears on all that follows it in the bracket, so its fact holds that too. A time mostly needs no more.
    match:
      verb: {is: divisible-clause}
      oblique: {via: obl, not: obligatory-phrase}
    optional:
      - beside: {from: verb, via: complement}
      - any:
          - {oblique: {not: time-frame}, verb: {not: passive}}
          - oblique: {not: [time-frame, passive-frame]}
          - verb: {lacks: complement, has: {via: obj|expl, is: clitic}}
          - verb: {lemma: {in: placing-verbs}}
        all:
          later: {from: verb, via: obl, after: oblique, is: enclosed-oblique}
    all:
      objects: {from: verb, via: obj|iobj|obl, is: obligatory-phrase, not: {to: oblique, via: conj+}}
    emit:
      relation: {use: verb-complex}
      lemma: ["{verb.lemma}", {preposition: oblique}]
      object: {marked-argument: [oblique, beside], undivided-phrase: [objects, later], adverbs: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux hat] [obl [case in] Rom/PROPN] [obj Brot] gekauft/VERB"
        gives: Ada; hat gekauft; in Rom Brot
      - tree: "[nsubj er/PRON] bewegt/VERB [obj sich/PRON] [obl [case seit] Mai] [obl [case auf] Eis]"
        gives: [er; bewegt sich; seit Mai auf Eis, er; bewegt sich; auf Eis]
      - tree: "[nsubj er/PRON] zog/VERB/ziehen [obl [case im] Mai] [obl [case nach] Rom/PROPN]"
        gives: [er; zog; im Mai nach Rom, er; zog; nach Rom]
      - tree: >-
          [nsubj es/PRON] [aux:pass wurde] [obl [case in] Rom/PROPN/entity=place] [obl [case mit] Holz] gebaut/VERB
        gives: [es; wurde gebaut; in Rom, es; wurde gebaut; mit Holz]
      - tree: "[nsubj es/PRON] [aux:pass wurde] [obl [case mit] Wucht] [obl [case gegen] Bo/PROPN] gefahren/VERB"
        gives: [es; wurde gefahren; mit Wucht gegen Bo, es; wurde gefahren; gegen Bo]
      - tree: "[nsubj er/PRON] malt/VERB [obl [case als] Gast] [obl [case in] Rom/PROPN]"
        gives: [er; malt; als Gast in Rom, er; malt; in Rom]

  intransitive:
    doc: Its adverbs are its object.
    match:
      verb: {lacks: acl|nmod}
    unless:
      - verb:
          is: needs-oblique
          via: acl
          lacks: {via: advmod, not: linking-adverb}
      - verb:
          marks: {sense: {in: [speech-words, belief-words, linking-verbs]}}
          lacks: {via: advmod, not: linking-adverb}
    emit:
      relation: {use: verb-complex}
      object: {adverbs: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] starb/VERB [advmod plötzlich]"
        gives: Ada; starb; plötzlich
      - {tree: "[nsubj es/PRON] scheint/VERB/scheinen", fires: no}
      - {tree: "[nsubj es/PRON] [aux:pass wird] angenommen/VERB/annehmen", fires: no}

  whole-clause:
    match:
      verb: {lacks: {via: obl, is: prepositional-relative}}
    unless:
      - verb: {via: acl|advcl, is: [non-finite, bare-verb]}
    emit:
      relation: {use: verb-complex}
      lemma: "{verb.lemma}"
      object: {negated-phrases: verb, adverbs: verb}
    examples:
      - tree: "[nsubj Ada/PROPN] flog/VERB [obl [case im] Mai] [advmod nie] [obl [case nach] Rom/PROPN]"
        gives: Ada; flog nie; im Mai nach Rom

  complement-clause:
    doc: The clause is the object, so the other objects stay between the verbs.
    match:
      verb: {lacks: {via: obl, is: prepositional-relative}}
    all:
      enclosed:
        from: verb
        via: obj|attr|iobj|obl
        not: distributive
        any: [obligatory-phrase, {via: complement}, {under: {same: verb, is: downward}}]
    emit:
      relation: [{finite-verb: verb}, {reflexive: verb}, {verb-words: verb, adverbs: verb, marked-argument: enclosed}]
    examples:
      - tree: "[nsubj Ada/PROPN] teilt/VERB [iobj uns/PRON] [compound:prt mit] [ccomp [nsubj es/PRON] fliegt]"
        gives: Ada; teilt uns mit; es fliegt

  split-report:
    doc: A clause that ends in its verb cannot stand without its conjunction.
    match:
      first: {lacks: mark}
    examples:
      - tree: >-
          [nsubj er/PRON] sagt/VERB/sagen [ccomp [mark dass] [nsubj es/PRON] taut [conj [cc und] regnet/VERB]]
        fires: no

  oblique-of-report:
    match:
      verb: {lacks: {via: obl, is: prepositional-relative}}
      oblique: {has: case, not: [obligatory-phrase, afterthought, distributive]}
    all:
      enclosed:
        from: verb
        via: obj|attr|iobj|obl
        any: [obligatory-phrase, {via: complement}]
        not: distributive
    emit:
      relation:
        - finite-verb: verb
        - reflexive: verb
        - {verb-words: verb, adverbs: verb, undivided-phrase: [oblique, enclosed]}
    examples:
      - tree: "[nsubj Ada/PROPN] teilte/VERB [obl [case in] Rom/PROPN] [compound:prt mit] [ccomp [nsubj es/PRON] taut]"
        gives: Ada; teilte in Rom mit; es taut
      - tree: "[nsubj er/PRON] sagte/VERB [obl [case in] Rom/PROPN] [iobj Bo/PROPN] [ccomp [nsubj es/PRON] taut]"
        gives: er; sagte in Rom Bo; es taut
      - tree: >-
          [nsubj er/PRON] rief/VERB [obl [case in] Rom/PROPN] [iobj uns/PRON] [obl [case ins] Ohr/Case=Acc] [ccomp
          [nsubj es/PRON] taut]
        gives: er; rief in Rom uns ins Ohr; es taut
      - tree: "[nsubj er/PRON] warnte/VERB [obl [case in] Rom/PROPN] [obj Bo/PROPN] [ccomp [nsubj es/PRON] taut]"
        gives: er; warnte in Rom Bo; es taut

rules:
  - id: circumstance
    doc: A cause, a time or a purpose is the object, so the verb's own phrases stay between the verbs.
    use: clause
    match:
      clause: {from: verb, via: advcl, is: circumstance}
      verb: {is: divisible-clause}
    unless:
      - verb: {has: {via: complement|obj|iobj|obl, is: distributive}}
      - verb: {via: acl}
      - {clause: {side: right}, late: {from: verb, via: obj|iobj, after: clause}}
    all:
      enclosed:
        from: verb
        via: obj|attr|iobj|obl
        any: [obligatory-phrase, {via: complement}, {is: enclosed-oblique, under: {same: verb, lacks: complement}}]
    emit:
      status: top
      subject: {use: subject-phrase}
      relation:
        - finite-verb: verb
        - reflexive: verb
        - {verb-words: verb, adverbs: verb, undivided-phrase: enclosed}
      lemma: ["{verb.lemma}", {preposition: clause}]
      object: {subtree: clause}
    examples:
      - tree: "[nsubj Ada/PROPN] verließ/VERB [obj Rom/PROPN] [advcl [mark weil] [nsubj es/PRON] fror]"
        gives: Ada; verließ Rom; weil es fror
      - tree: "[nsubj er/PRON] kaufte/VERB [obj Holz [conj [cc und] Öl/NOUN]] [advcl [mark weil] [nsubj es/PRON] fror]"
        fires: no
      - tree: >-
          [nsubj er/PRON] kaufte/VERB [obj Holz [acl [nsubj das/PRON] fehlte [advcl [mark weil] [nsubj es/PRON] fror]]]
        fires: no
      - tree: >-
          [nsubj er/PRON] warf/VERB/werfen [obj Holz] [obl [case ins] Feuer] [advcl [mark weil] [nsubj es/PRON] fror]
        gives: er; warf Holz ins Feuer; weil es fror
      - tree: "[nsubj er/PRON] fuhr/VERB [obl [case nach] Rom/PROPN] [advcl [mark weil] [nsubj es/PRON] fror]"
        gives: er; fuhr nach Rom; weil es fror
      - tree: "[nsubj es/PRON] begann/VERB [advcl [mark weil] [nsubj es/PRON] fror] [iobj Gästen]"
        fires: no
      - tree: "[nsubj Ada/PROPN] verließ/VERB [obj Rom/PROPN] [advcl [mark um] [mark zu/PART] ruhen/VerbForm=Inf]"
        gives: Ada; verließ Rom; um zu ruhen

  - id: relative-oblique
    doc: The noun of "the town in which" stands after the pronoun's preposition.
    use: clause
    match:
      pronoun: {from: verb, via: obl, is: prepositional-relative}
    all:
      phrases: {from: verb, via: obj|attr|obl|iobj, not: [clitic, distributive]}
      clauses: {from: verb, via: ccomp|xcomp}
    emit:
      status: top
      subject: [{argument: subject}, {owner: subject}]
      relation: {use: verb-complex}
      lemma: ["{verb.lemma}", {preposition: pronoun}]
      object: [{preposition: pronoun}, {argument: pronoun}, {marked-whole: phrases, adverbs: verb, subtree: clauses}]
    examples:
      - tree: "Rom/PROPN [acl [obl [case in] dem/PRON] [nsubj Ada/PROPN] [obj Brot] kauft/VERB/VerbForm=Fin]"
        gives: Ada; kauft; in Rom Brot

examples:
  - tree: "Rom/PROPN [acl [nsubj das/PRON] liegt/VERB/liegen/VerbForm=Fin]"
    never: Rom; liegt
  - tree: "[nsubj Ada/PROPN] lacht/VERB [advcl [advmod nie] weinend/VerbForm=Part]"
    never: Ada; weinend nie
  - tree: "[nsubj Ada/PROPN] [cop ist] froh/ADJ [ccomp [mark dass] [nsubj es/PRON] taut]"
    gives: Ada; ist froh; dass es taut
  - tree: "[nsubj Ada/PROPN] sagt/VERB [advmod nie] [obl [case in] Rom/PROPN] [ccomp [nsubj es/PRON] taut]"
    gives: Ada; sagt nie in Rom; es taut
  - tree: "[nsubj Ada/PROPN] warnt/VERB/warnen [obl [case vor] Eis] [obj Bo/PROPN]"
    never: Ada; warnt; Bo
  - tree: "[nsubj Ada/PROPN] sang/VERB [obl [case im] Mai] [obl [case in] Rom/PROPN]"
    gives: Ada; sang; im Mai
  - tree: "[nsubj Ada/PROPN] sang/VERB [obl [case seit] Ostern] [obl [case in] Rom/PROPN]"
    gives: Ada; sang; seit Ostern
  - tree: "[nsubj Ada/PROPN] sang/VERB [obl [obl Jahre/NOUN/Jahr] später/ADV] [obl [case in] Rom/PROPN]"
    gives: Ada; sang; Jahre später
  - tree: "[nsubj Ada/PROPN] sang/VERB [obl [case mit] Bo/PROPN] [obl [case in] Rom/PROPN]"
    gives: Ada; sang; mit Bo in Rom
  - tree: "[nsubj Ada/PROPN] ging/VERB [advmod nicht/PART] [advcl [mark weil] [nsubj es/PRON] fror]"
    gives: Ada; ging nicht; weil es fror
  - tree: "[nsubj es/PRON] [aux:pass wurde] [obl:agent [case von] Ada/PROPN] [obl [case mit] Holz] gebaut/VERB"
    gives: es; wurde gebaut; von Ada
  - tree: "[nsubj es/PRON] [aux:pass wurde] [obl [case als] Lager] [obl [case mit] Holz] gebaut/VERB"
    gives: es; wurde gebaut; als Lager
