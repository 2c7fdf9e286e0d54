version: 1
doc: The regular mistakes of spaCy's English models. The labels here are already those of UD.
include: [rules/conversion/stages, en/conversion/clearnlp/complements]
tested-with: en/conversion/clearnlp
stage: repairs

rules:
  - id: year-after-preposition
    doc: In `in 1700 several ships left`, the year belongs to the preposition and counts nothing.
    match:
      preposition: {upos: ADP, via: obl|nmod, lacks: any}
      year: {just-after: preposition, via: nummod|compound, form: {regex: "[12][0-9]{3}"}}
      head: {to: preposition}
    do:
      - attach: {node: year, to: head, as: "{preposition.label}"}
      - attach: {node: preposition, to: year, as: case}
    examples:
      - tree: "[prep in/ADP] [nsubj [nummod 1700] ships] left"
        edges: ["left -obl-> 1700", "1700 -case-> in"]

  - id: time-as-subject
    doc: In `she retired and the next year wrote a book`, the year writes nothing.
    match:
      verb: {via: conj, upos: VERB, has: [cc, obj], lemma: {not: [be, bring, have, mark, see, witness]}}
      time: {from: verb, via: nsubj, lemma: [day, week, month, year], has: amod}
    do:
      - relabel: {from: verb, to: time, as: "obl:unmarked"}
    examples:
      - tree: "[nsubj Ada/PROPN] left [cc and] [conj [nsubj [amod next] year] wrote/VERB [dobj books/NOUN]]"
        edges: ["wrote -obl:unmarked-> year"]

  - id: infinitive-after-modal
    doc: In `could open it and earn more`, the second verb is an infinitive too.
    match:
      first: {has: {via: aux, VerbType: Mod}}
      second: {from: first, via: conj, upos: VERB, VerbForm: Fin, Tense: Pres, Person: absent, lacks: nsubj|aux}
    do:
      - set: {second: {VerbForm: Inf}}
      - unset: {second: [Tense, Mood]}
    examples:
      - tree: "[aux could/VerbType=Mod] save [cc and] [conj earn/VERB/Tense=Pres|VerbForm=Fin]"
        marks: {earn: VerbForm=Inf}

  - id: participle-tagged-as-past
    doc: A past tense with an agent, or on a noun without a subject, is a passive participle.
    match:
      verb:
        upos: VERB
        VerbForm: Fin
        Tense: Past
        lacks: nsubj|obj|aux
        any: [{has: "obl:agent"}, {via: {exactly: acl}}]
    do:
      - set: {verb: {VerbForm: Part, Voice: Pass}}
      - unset: {verb: Mood}
    examples:
      - tree: "cars/NOUN [acl made/VERB/Tense=Past|VerbForm=Fin]"
        marks: {made: Voice=Pass}
      - tree: "built [cc and] [conj opened/VERB/Tense=Past|VerbForm=Fin [agent by/ADP [pobj Ada/PROPN]]]"
        marks: {opened: VerbForm=Part}

  - id: past-tagged-as-participle
    doc: A participle with a subject and no auxiliary at the head of a sentence is a past tense, if it has an object.
    match:
      main: {via: root, lacks: aux|cop}
      verb: {from: main, via: "conj?", VerbForm: Part, Tense: Past, has: obj|ccomp, lacks: [aux, "obl:agent"]}
      subject: {from: main, via: {exactly: nsubj}}
    do:
      - set: {verb: {VerbForm: Fin, Mood: Ind}}
      - unset: {verb: [Aspect, Voice]}
    examples:
      - tree: "[nsubj Ada/PROPN] sold/VERB/Tense=Past|VerbForm=Part [dobj maps/NOUN]"
        marks: {sold: VerbForm=Fin}

  - id: tensed-conjunct-of-untensed
    doc: In `began as a school, founded in 1969, and became a college`, a finite verb joins only a finite one.
    match:
      conjunct: {via: conj, is: tensed, has: cc}
      first: {to: conjunct, via: conj, upos: VERB, not: tensed, is: {via: acl|advcl|xcomp}}
      main: {to: first, via: "xcomp|obj|obl|nmod|acl|advcl+", is: tensed, before: first}
    unless:
      - nearer: {to: first, via: any+, is: [tensed, {from: main, via: any+}]}
      - conjunct: {Tense: Past, lacks: nsubj|obj|xcomp|ccomp|aux}
        first: {Tense: Past}
    do:
      - attach: {node: conjunct, to: main, as: conj}
    examples:
      - tree: "began/VERB/VerbForm=Fin [advcl singing [cc and] [conj won/VERB/VerbForm=Fin]]"
        edges: ["began -conj-> won"]
      - tree: >
          left/VERB/VerbForm=Fin [advcl [mark as] [nsubj it/PRON] began/VERB/VerbForm=Fin
          [xcomp raining [cc and] [conj froze/VERB/VerbForm=Fin]]]
        edges: ["began -conj-> froze", "not left -conj-> froze"]
      - tree: >
          saw/VERB/VerbForm=Fin [dobj cars/NOUN [acl made/VERB/Tense=Past|VerbForm=Part [cc and]
          [conj sold/VERB/Tense=Past|VerbForm=Fin]]]
        fires: no

  - id: unlabelled-clause
    doc: A clause with a subject and a tense that the parser cannot place stands beside the one before it.
    match:
      clause: {via: dep, side: right, is: tensed, has: nsubj, lacks: mark}
      main: {to: clause, via: dep, is: tensed}
    do:
      - relabel: {from: main, to: clause, as: parataxis}
    examples:
      - tree: "[nsubj cats] purr/VERB/VerbForm=Fin [dep [nsubj dogs] bark/VERB/VerbForm=Fin]"
        edges: ["purr -parataxis-> bark"]
