version: 1
doc: >
  "Plans to build" is one relation. Its last verb gives the extractions, with the first verb's subject and status:
  the sentence states the planning, not the building.
tested-with: en/facts
stage: chains

labels:
  - governor  # from an infinitive to the verb that governs it
  - top  # from an infinitive to the first verb of its chain

marks:
  governing: A verb that is part of the relation of its infinitive.

patterns:
  subjectless-adjunct:
    doc: A clause such as "to win" or "by cheating" has no subject of its own and is part of its main clause.
    via: advcl
    lacks: {via: nsubj|csubj, shared: no}
    any: [infinitive, {has: mark, is: non-finite}]
  unresolved-pronoun:
    doc: A pronoun that asks, or a relative one whose noun was not found or says nothing, as in "those who".
    upos: [PRON, DET]
    any:
      - {PronType: [Rel, Int], lacks: ref|det|acl|nmod}
      - {PronType: Rel, lacks: ref|acl|nmod}
      - has: {via: ref, upos: [PRON, DET], any: [{PronType: [Rel, Int, Dem, Art, Ind]}, {form: {in: clitics}}], lacks: nmod}
  bare-verb:
    doc: A verb with no object, oblique or complement clause.
    lacks: {via: obj|attr|obl|iobj|ccomp|xcomp, not: clitic}
  final-infinitive:
    doc: The last verb of a chain, in the languages where it is the object if it has none of its own.
    public: yes
    is: never
  elliptical:
    doc: A verb that lacks what it needs to say anything, as in "as they did", or only opens a cleft.
    any:
      - {upos: AUX, via: advcl|conj|parataxis|ccomp|acl, lacks: attr|obj|ccomp|xcomp|expl|compound}
      - {is: cleft, not: negated}
      - {via: conj, is: non-finite, Tense: Pres, lacks: aux, under: {via: conj, upos: AUX, VerbForm: Fin}}
      - any: [{upos: AUX}, {lemma: {in: light-verbs}}]
        lacks: attr|obj|obl|ccomp|xcomp|expl|compound|advcl|governor
        not: passive
      - lemma: {in: [speech-words, belief-words]}
        lacks: obj|iobj|attr|obl|ccomp|xcomp|compound|expl|governor
        not: [passive, frame]
      - lemma: {in: strictly-transitive-verbs}
        lacks: obj|attr|ccomp|xcomp|compound|expl
        not: [passive, {VerbForm: Part, Tense: Past, lacks: aux}, {has: governor}]
  clause:
    doc: A verb that gives extractions, its subject, and the first verb of its chain.
    public: yes
    match:
      verb:
        is: predicate
        not: [governing, subjectless-adjunct, elliptical]
        lacks: {via: obj|attr, is: unresolved-pronoun}
      subject:
        from: verb
        via: nsubj|csubj
        not: [excluded, unresolved-pronoun]
        lacks:
          via: nmod|obl|det
          any: [{has: ref}, {via: nmod|obl, upos: PRON, is: relative-pronoun}]
          not: possessive-relative
      optional:
        top: {from: verb, via: top}

spans:
  last-verb:
    doc: The last verb of a chain, as the object of the others.
    take: [aux|expl|compound|obj|iobj|obl, {via: advmod, is: relation-adverb}]
    then: subtree

rules:
  - id: verb-chain
    doc: An infinitive joins the verb that governs it, and takes over that verb's subject and obliques.
    match:
      governor: {is: predicate, has: nsubj|csubj}
      first: {from: governor, via: xcomp, is: predicate, lacks: {via: nsubj, shared: no}}
      verb: {from: first, via: "conj?", is: predicate, lacks: {via: nsubj, shared: no}}
    unless:
      - verb: {via: conj, not: [dependent-conjunct, non-finite]}
      - or: {from: first, via: conj cc, word: {in: disjunctions}}
      # Who "knows how to swim" does not "know to swim".
      - how: {from: first, via: advmod|mark, side: left, form: {in: [relative-adverbs, question-markers]}}
    optional:
      - marker: {from: first, via: mark}
        verb: {lacks: mark}
    all:
      understood: {from: verb, via: nsubj|csubj}
      agent: {from: governor, via: "obl:agent", before: first}
    do:
      - mark: {governor: governing}
      - link: {from: verb, to: governor, as: governor}
      - link: {from: verb, to: marker, as: mark}
      - unlink: {from: verb, to: understood, via: nsubj|csubj}
      - relabel: {from: governor, to: agent, as: iobj}  # so that it stays with its own verb
      - copy-dependents: {from: governor, to: verb, via: nsubj|csubj|obl|advcl}
      - set: {verb: {lemma: "{governor.lemma} {verb.lemma}"}}
    examples:
      - tree: "[nsubj we/PRON] plan/VERB [xcomp [mark to/PART] build [obj ships]]"
        gives: we; plan to build; ships
        never: we; build; ships
      - tree: >-
          [nsubj:pass we/PRON] [aux:pass were] urged/VERB [obl:agent [case by] Bo/PROPN] [xcomp [mark to/PART] sell
          [obj maps]]
        gives: we; were urged by Bo to sell; maps
      - tree: >-
          [nsubj we/PRON] plan/VERB [xcomp [mark to/PART] build [obj ships] [conj [cc and] sell/VERB/VerbForm=Fin
          [obj maps]]]
        edges: [build -governor-> plan, not sell -governor-> plan]
      - tree: "[nsubj we/PRON] plan/VERB [xcomp [mark to/PART] sail [conj [cc or] fly/VERB]]"
        fires: no
      - tree: "[nsubj we/PRON] know/VERB [xcomp [advmod how] [mark to/PART] swim]"
        fires: no

  - id: top-of-chain
    doc: The first verb of a chain has the status of the whole.
    match:
      verb: {has: governor}
      top: {from: verb, via: governor+, lacks: governor}
    do:
      - link: {from: verb, to: top, as: top}
    examples:
      - tree: "[nsubj we/PRON] want/VERB [xcomp [mark to/PART] start [xcomp building [obj ships]]]"
        edges: building -top-> want

examples:
  - tree: "[nsubj Ada/PROPN] trains/VERB [advcl win/VerbForm=Inf [obj races]]"
    never: ["Ada; win; races", "Ada; win; races [intention]", "Ada; win; races [embedded]"]
  - tree: "[nsubj Ada/PROPN] won/VERB [advcl [mark by] bribing/VerbForm=Ger [obj judges]]"
    never: Ada; bribing; judges
  - tree: "[nsubj who/PRON/PronType=Int] sold/VERB [obj maps]"
    never: who; sold; maps
  - tree: "[nsubj [det lo] cual/PRON/PronType=Rel] causó/VERB [obj daños]"
    never: lo cual; causó; daños
    tested-with: es/facts
  - tree: "[nsubj those/PRON/PronType=Dem [acl:relcl [nsubj who/PRON] sell [obj maps]]] prosper/VERB"
    never: those; sell; maps
  - tree: "[nsubj Ada/PROPN] voit/VERB [obj le/PRON [acl:relcl [nsubj qui/PRON/PronType=Rel] vend [obj pain]]]"
    never: le; vend; pain
    tested-with: fr/facts
  - tree: "[nsubj Ada/PROPN] sang/VERB [conj [cc and] [nsubj Bo/PROPN] did/AUX [obl [case in] May/PROPN]]"
    never: Bo; did in; May
  - tree: "[nsubj Bo/PROPN] did/AUX"
    never: Bo; did
  - tree: "[nsubj Bo/PROPN] took/VERB/take"
    never: Bo; took
  - tree: "[nsubj goals] [cop are/VerbForm=Fin] thrift/NOUN [conj [cc and] saving/VERB/VerbForm=Part|Tense=Pres [obj time]]"
    never: goals; saving; time
  - tree: "[nsubj Bo/PROPN] said/VERB/say"
    never: Bo; said
  - tree: "[nsubj it/PRON] contains/VERB/contain [obl [case in] May/PROPN]"
    never: it; contains in; May
  - tree: "maps/NOUN [acl:relcl [nsubj some/DET [nmod [case of] which/PRON]] show [obj Rome/PROPN]]"
    never: some of which; show; Rome
  - tree: "[nsubj some/DET [nmod [case of] which/PRON]] show/VERB [obj Rome/PROPN]"
    never: some of which; show; Rome
  - tree: "Ada/PROPN [acl:relcl [nsubj [det whose/PronType=Rel] maps] show [obj Rome/PROPN]]"
    never: whose maps; show; Rome
    tested-with: universal/facts
