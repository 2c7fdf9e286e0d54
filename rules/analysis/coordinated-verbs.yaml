version: 1
doc: Coordinated verbs share what only one of them has. The subject is shared in `subjects`.
tested-with: en/analysis
stage: arguments

patterns:
  verb-pair:
    doc: A verb, and one coordinated with it that has no subject of its own.
    match:
      first: {is: predicate}
      other: {from: first, via: conj, is: predicate, lacks: nsubj|csubj}

rules:
  - id: share-auxiliaries
    doc: A bare participle or infinitive stands under the first verb's auxiliaries and their negation.
    use: verb-pair
    match:
      first: {has: aux}
      other: {VerbForm: {not: Fin}, lacks: {via: aux, VerbForm: Fin}}
    unless:
      - other: {has: aux, VerbForm: absent}
      - {other: {has: obj, lacks: "obl:agent"}, first: {has: {via: "aux:pass", VerbForm: Fin}, lacks: obj}}
      - other: {VerbForm: {not: {same: first}}, is: {VerbForm: present}, lacks: aux}
        first: {upos: VERB, has: {via: aux, VerbForm: Fin, lemma: {not: {in: [possibility-words, necessity-words]}}}}
    all:
      auxiliaries:
        from: first
        via: aux
        not: {via: "aux:pass", VerbForm: {not: Fin}, under: {has: {via: conj, same: other, has: aux|obj}}}
    do:
      - link: {from: other, to: auxiliaries, as: "{auxiliaries.label}"}
      - mark: {other: dependent-conjunct}
    examples:
      - tree: "[nsubj it/PRON] [aux:pass was] cut/VERB/VerbForm=Part [conj [cc and] dried/VERB/VerbForm=Part]"
        edges: dried -aux:pass-> was
      - tree: "[nsubj we/PRON] [aux can] sing/VERB [conj [cc and] [aux will] dance/VERB]"
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] [aux:pass was/VerbForm=Fin] elected/VERB/VerbForm=Part [conj [cc and] led/VERB/VerbForm=Part
          [obj us/PRON]]
        fires: no
      - tree: "[nsubj Ada/PROPN] [aux has/VerbForm=Fin] left/VERB/VerbForm=Part [conj [cc and] stay/VERB/VerbForm=Inf]"
        fires: no

  - id: share-copula
    doc: In "is old and covered in moss" the copula is the auxiliary of the participle.
    use: verb-pair
    match:
      first: {upos: AUX, has: attr, lacks: [aux, {via: advmod, is: negator}], VerbForm: {not: [Inf, Part]}}
      other: {upos: VERB, VerbForm: Part, Tense: Past, lacks: aux|obj|ccomp}
    any:
      - first: {Tense: Pres}
      - other: {has: "obl:agent"}
    do:
      - add: {node: copy, form: "{first.form}", lemma: "{first.lemma}", upos: AUX, before: other}
      - attach: {node: copy, to: other, as: "aux:pass"}
    examples:
      - tree: >-
          [nsubj it/PRON] [cop is/Tense=Pres] old/ADJ [conj [cc and] covered/VERB/VerbForm=Part|Tense=Past [obl
          [case in] moss]]
        gives: it; is covered in; moss
        tested-with: en/facts
      - tree: >-
          [nsubj it/PRON] [cop was] old/ADJ [conj [cc and] loved/VERB/VerbForm=Part|Tense=Past [obl:agent
          [case by] us/PRON]]
        gives: it; was loved by; us
        tested-with: en/facts

  - id: share-final-auxiliaries
    doc: Where auxiliaries come last, the first verb shares those of the last.
    use: verb-pair
    match:
      first: {VerbForm: [Part, Inf], lacks: aux}
      auxiliary: {from: other, via: aux, side: right}
    do:
      - link: {from: first, to: auxiliary, as: "{auxiliary.label}"}
      - mark: {other: dependent-conjunct}
    examples:
      - tree: "[nsubj es/PRON] gebaut/VERB/VerbForm=Part [conj [cc und] verkauft/VERB/VerbForm=Part [aux:pass wurde]]"
        edges: gebaut -aux:pass-> wurde

  - id: conjunct-of-non-finite
    doc: The conjunct of an infinitive or a participle stands under whatever that does.
    use: verb-pair
    match:
      first: {is: non-finite}
      other: {is: non-finite}
    do:
      - mark: {other: dependent-conjunct}
    examples:
      - tree: "[mark to/PART] cut/VERB/VerbForm=Inf [conj [cc and] dry/VERB/VerbForm=Inf]"
        marks: {dry: dependent-conjunct}

  - id: share-negation
    doc: A negation, or a word like "almost", reaches over a conjunct with no finite verb, unless "but" stops it.
    use: verb-pair
    match:
      other: {any: [dependent-conjunct, {has: {via: cc, word: {in: disjunctions}}, lacks: {via: aux, shared: no}}]}
      adverb:
        from: first
        via: advmod
        not: connective
        any: [negator, {word: {in: [downward-words, hedges, possibility-words, hearsay-words]}}]
    unless:
      - but: {from: other, via: cc, word: {in: corrective-conjunctions}}
      - own: {from: other, via: advmod, is: negator, shared: no}
      # "Nor" takes the place of the second word of a negation.
      - other: {has: [{via: advmod, is: negator}, {via: cc, word: {in: negative-conjunctions}}]}
      - nor: {from: other, via: cc, word: {in: negative-conjunctions}}
        adverb: {word: {in: negative-conjunctions}}
    do:
      - link: {from: other, to: adverb, as: advmod}
    examples:
      - tree: "[nsubj we/PRON] [aux do] [advmod not/PART] sing/VERB [conj [cc or] dance/VERB]"
        edges: dance -advmod-> not
      - tree: "[nsubj we/PRON] [aux do] [advmod not/PART] sing/VERB [conj [cc and] dance/VERB]"
        edges: dance -advmod-> not
      - tree: "[nsubj we/PRON] [advmod never] sing/VERB/VerbForm=Fin [conj [cc or] dance/VERB/VerbForm=Fin]"
        edges: dance -advmod-> never
      - tree: "[nsubj we/PRON] [aux had] [advmod almost] slipped/VERB [conj [cc and] fallen/VERB]"
        edges: fallen -advmod-> almost
      - tree: "[nsubj we/PRON] [aux do] [advmod not/PART] sing/VERB [conj [cc but] dance/VERB]"
        fires: no
      - tree: "[nsubj we/PRON] [aux do] [advmod not/PART] sing/VERB [conj [cc and] [advmod never] dance/VERB]"
        fires: no
      - tree: "[nsubj we/PRON] [aux do] [advmod neither] sing/VERB [conj [cc nor] dance/VERB]"
        fires: no
      - tree: >-
          [nsubj il/PRON] [advmod ne/Polarity=Neg] [aux a] [advmod pas/Polarity=Neg] chanté/VERB [conj
          [cc ni] dansé/VERB]
        edges: [dansé -advmod-> ne, not dansé -advmod-> pas]
        tested-with: fr/analysis

  - id: share-object
    doc: In "designed and built the bridge" the verbs stand side by side, and the object follows both.
    use: verb-pair
    match:
      first: {upos: VERB, lacks: obj|ccomp|xcomp|attr|expl}
      conjunction: {from: other, via: cc, just-after: first, just-before: other}
      object: {from: other, via: obj, side: right}
    unless:
      - first: {any: [passive, {word: {in: intransitive-verbs}}]}
    do:
      - link: {from: first, to: object, as: obj}
    examples:
      - tree: "[nsubj they/PRON] designed/VERB [conj [cc and] built/VERB [obj bridges]]"
        edges: designed -obj-> bridges
      - tree: "[obl [case in] May/PROPN] [nsubj they/PRON] designed/VERB [conj [cc and] built/VERB [obj bridges]]"
        edges: designed -obj-> bridges
      - tree: "[nsubj:pass Ada/PROPN] [aux:pass was] elected/VERB [conj [cc and] led/VERB [obj us/PRON]]"
        fires: no
      - tree: "[nsubj Ada/PROPN] came/VERB/come [conj [cc and] sold/VERB [obj maps]]"
        fires: no

  - id: share-object-in-list
    doc: In "design, make and sell toys" each verb that stands alone in the list has the last one's object.
    match:
      last: {via: conj, is: predicate, has: cc, lacks: {via: nsubj|aux, shared: no}}
      object: {from: last, via: obj, side: right}
      first: {to: last, via: conj, upos: VERB, next: {form: ","}, lacks: {via: obl|ccomp|xcomp|obj, shared: no}}
      verb:
        from: first
        via: conj?
        before: last
        upos: VERB
        lacks: obj|ccomp|xcomp|obl|attr|expl
        next: {upos: [PUNCT, CCONJ]}
        not: [passive, {word: {in: intransitive-verbs}}]
    do:
      - link: {from: verb, to: object, as: obj}
    examples:
      - tree: "[nsubj we/PRON] design/VERB [conj [punct ,] make/VERB] [conj [cc and] sell/VERB [obj toys]]"
        edges: [design -obj-> toys, make -obj-> toys]

  - id: share-oblique
    doc: In "was born and raised in Rome" the participles stand side by side, and the phrase follows both.
    use: verb-pair
    match:
      first: {VerbForm: Part, Tense: Past, is: passive, lacks: obj|ccomp|xcomp|obl|attr|expl}
      conjunction: {from: other, via: cc, just-after: first, just-before: other}
      other: {VerbForm: Part, lacks: obj}
      oblique: {from: other, via: obl, has: {via: case, just-after: other}}
    any:
      - oblique: {via: "obl:agent"}
      - oblique: {has: {via: case, word: {in: locating-prepositions}}, upos: PROPN, not: time}
    do:
      - link: {from: first, to: oblique, as: "{oblique.label}"}
    examples:
      - tree: >-
          [nsubj:pass Ada/PROPN] [aux:pass was] born/VERB/VerbForm=Part|Tense=Past [conj [cc and]
          raised/VERB/VerbForm=Part [obl [case in] Rome/PROPN]]
        edges: born -obl-> Rome
      - tree: >-
          [nsubj:pass it/PRON] [aux:pass was] written/VERB/VerbForm=Part|Tense=Past [conj [cc and]
          sung/VERB/VerbForm=Part [obl:agent [case by] us/PRON]]
        edges: written -obl:agent-> us

  - id: share-following-complement
    doc: A complement of the first verb that stands after the second belongs to both.
    use: verb-pair
    match:
      other: {lacks: obj|ccomp|xcomp|attr}
      complement: {from: first, via: obj|obl|ccomp, after: other, shared: no}
    do:
      - link: {from: other, to: complement, as: "{complement.label}"}
    examples:
      - tree: "[nsubj they/PRON] designed/VERB [conj [cc and] built/VERB] [obj bridges]"
        edges: built -obj-> bridges

  - id: share-preceding-object
    doc: Where the object comes before the verbs, it belongs to both if they stand side by side.
    use: verb-pair
    match:
      other: {lacks: obj|ccomp|xcomp|attr|obl, is: dependent-conjunct, not: passive}
      conjunction: {from: other, via: cc, just-after: first, just-before: other}
      object: {from: first, via: obj, side: left}
    do:
      - link: {from: other, to: object, as: obj}
    examples:
      - tree: "[nsubj sie/PRON] [aux hat] [obj Brot] gebacken/VERB [conj [cc und] verkauft/VERB]"
        edges: verkauft -obj-> Brot

marks:
  dependent-conjunct: A coordinated verb that has no finite form of its own.
