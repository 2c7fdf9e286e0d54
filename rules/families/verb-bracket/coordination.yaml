version: 1
doc: Conjuncts that the verb bracket tears apart, and what they share.
tested-with: de/facts
stage: repair

rules:
  - id: remnant-clause
    doc: A conjunct of a subject or object that opens with a prepositional phrase is a clause that lost its verb.
    match:
      remnant: {via: conj, is: nominal, lacks: cop|orphan|case, has: {via: nmod, side: left, has: case}}
      first: {to: remnant, via: conj, is: {via: nsubj|obj}}
    do:
      - relabel: {from: first, to: remnant, as: parataxis}
    examples:
      - tree: "[advmod hier] steht/VERB [nsubj Ada/PROPN [conj [cc und] [nmod [case am] Tor] Bo/PROPN]]"
        edges: not steht -nsubj-> Bo

  - id: subject-after-verb
    doc: A main clause with a phrase before its finite verb shares no subject. It has its own, after the verb.
    match:
      verb: {via: conj, upos: VERB, lacks: nsubj|csubj|expl}
      main: {to: verb, via: conj+, is: {via: root}}
      finite: {from: verb, via: "aux?", VerbForm: Fin}
      opener: {from: verb, via: obl|advmod, before: finite}
      subject: {from: verb, via: obj, after: finite, lacks: case, not: not-nominative}
    do:
      - relabel: {from: verb, to: subject, as: nsubj}
    examples:
      - tree: "[nsubj Ada/PROPN] kam/VERB [conj [cc und] [advmod dann] sang/VERB/VerbForm=Fin [obj [det die] Band]]"
        edges: [sang -nsubj-> Band, not sang -nsubj-> Ada]

  - id: gapped-auxiliary
    doc: A second clause that ends in a bare infinitive stands under the first one's finite verb.
    stage: arguments
    match:
      other: {via: conj, is: predicate, has: nsubj, lacks: [mark, {via: aux, VerbForm: {not: Inf}}]}
      last: {from: other, via: "aux?", VerbForm: Inf}
      first: {to: other, via: conj, VerbForm: {same: other}}
      finite: {from: first, via: aux, VerbForm: Fin}
    do:
      - link: {from: other, to: finite, as: aux}
    examples:
      - tree: >
          [nsubj Ada/PROPN] [aux soll/VerbForm=Fin] singen/VERB/VerbForm=Inf
          [conj [cc und] [nsubj Bo/PROPN] tanzen/VERB/VerbForm=Inf]
        gives: Bo; soll tanzen

  - id: auxiliary-after-verbs
    doc: In "kann gebaut und verkauft werden" the first verb has the modal, and shares the auxiliary that ends both.
    stage: arguments
    match:
      auxiliary: {via: aux, side: right, shared: no, VerbForm: {not: Fin}}
      other: {to: auxiliary, via: aux, VerbForm: Part, lacks: [nsubj, {via: aux, side: left, shared: no}]}
      first: {to: other, via: conj, VerbForm: Part, has: aux, lacks: {via: aux, side: right}}
    do:
      - link: {from: first, to: auxiliary, as: "{auxiliary.label}"}
    examples:
      - tree: >
          [nsubj es/PRON] [aux kann] gebaut/VERB/VerbForm=Part
          [conj [cc und] verkauft/VERB/VerbForm=Part [aux:pass werden/VerbForm=Inf]]
        gives: es; kann gebaut werden

  - id: object-before-verbs
    doc: In "hat das Bad nicht geschlossen, sondern saniert" the second verb has only adverbs, and shares the object.
    stage: arguments
    use: verb-pair
    match:
      other: {is: dependent-conjunct, lacks: obj|iobj|ccomp|xcomp|attr|obl, not: passive}
      object: {from: first, via: obj, side: left}
    unless:
      - other: {any: [{word: {in: intransitive-verbs}}, {has: {via: aux, lemma: {in: state-auxiliaries}}}]}
    do:
      - link: {from: other, to: object, as: obj}
    examples:
      - tree: >
          [nsubj Ada/PROPN] [aux hat] [obj Brot] gekauft/VERB [conj [cc und] [advmod sofort] gegessen/VERB]
        gives: Ada; hat gegessen; Brot sofort
      - tree: "[nsubj Ada/PROPN] [aux hat] [obj Brot] gekauft/VERB [conj [cc und] [advmod dann] gewartet/VERB/warten]"
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] [aux soll] [obj Öl] gekauft/VERB/VerbForm=Part [conj verreist/VERB/VerbForm=Part [aux
          sein/VerbForm=Inf]]
        fires: no

  - id: joint-by-hyphen
    doc: The two halves of "Luft- und Raumfahrt" are no phrases, wherever the parser joined them.
    stage: phrases
    before: split-conjuncts
    match:
      conjunction: {via: cc, previous: {form: {regex: ".*-"}}}
      first: {to: conjunction, via: conj cc, not: [predicate, collective]}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj Ada/PROPN] hat/VERB [obj Karten [nmod [case zur] Luft-] [conj [cc und] Raumfahrt/NOUN]]"
        gives: Ada; hat; Karten zur Luft- und Raumfahrt

  - id: joint-by-bare-nouns
    doc: Two bare singulars after one preposition are often a fixed pair, as in "mit Haut und Haar".
    stage: phrases
    before: split-conjuncts
    match:
      second: {via: conj, is: bare-singular-noun, lacks: case}
      first: {to: second, is: [bare-singular-noun, {via: obl}], has: case, lacks: {via: conj, besides: second}}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj er/PRON] frisst/VERB [obl [case mit] Haut/Number=Sing [conj [cc und] Haar/NOUN/Number=Sing]]"
        gives: er; frisst; mit Haut und Haar

patterns:
  bare-singular-noun:
    doc: A singular noun with no word beside it.
    upos: NOUN
    Number: Sing
    lacks: det|amod|nmod|nummod
