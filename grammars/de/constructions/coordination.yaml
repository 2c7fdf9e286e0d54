version: 1
doc: What conjuncts share.
tested-with: de/facts
stage: repair

rules:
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
      - other: {any: [{word: {in: intransitive-verbs}}, {has: {via: aux, lemma: sein}}]}
    do:
      - link: {from: other, to: object, as: obj}
    examples:
      - tree: >
          [nsubj Ada/PROPN] [aux hat] [obj Brot] gekauft/VERB [conj [cc und] [advmod sofort] gegessen/VERB]
        gives: Ada; hat gegessen; Brot sofort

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
