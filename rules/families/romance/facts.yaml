version: 1
doc: What the Romance languages add to `facts`.
tested-with: es/facts

add-to-patterns:
  separable-modifier:
    # A bare noun says what kind of thing is meant, and names nothing: "un barco a vela", "le président à vie".
    not:
      - upos: NOUN
        is: bare-singular
        lacks:
          - {via: nmod, not: {upos: NOUN, is: bare-singular, lacks: {via: case, Definite: Def}}}
          - {via: case, Definite: Def}
        not: time
      - {upos: NOUN, Number: Sing, lacks: det|nummod, not: time, has: {via: case, form: {in: dative-prepositions}}}
      # The first party of "entre" does not stand without the second.
      - under: {via: nmod, has: [conj, {via: case, word: {in: collective-prepositions}}]}
      # Nor does the end of a range stand without its start.
      - {is: point-of-range, has: {via: case, word: {in: ending-prepositions}}, under: {is: point-of-range}}
  subjectless-adjunct:
    # "Al lograr vender pan" gives no fact of its own, as "al vender pan" does not.
    or: {has: {via: top, is: [infinitive, {via: advcl}], lacks: {via: nsubj, shared: no}}}
  omissible-modifier:
    # A bridge or a tension "entre" two things is not understood without them.
    not: {has: {via: case, word: {in: collective-prepositions}}}

rules:
  - id: clause-of-bare-indefinite
    doc: What "became a region that covered Moravia" did not just become "a region".
    after: essential-clause
    match:
      clause: {via: acl, not: [non-restrictive, restrictive, set-off]}
      noun: {to: clause, upos: NOUN, has: {via: det, Definite: Ind}, lacks: amod|nmod}
      verb: {to: noun, via: obj|attr, any: [{has: attr}, {lemma: {in: light-verbs}}]}
    unless:
      - {verb: {has: attr}, clause: {not: {via: "acl:relcl"}}}
    do:
      - mark: {clause: restrictive}
    examples:
      - tree: >-
          [nsubj Lima/PROPN] tenía/VERB/tener [obj [det un/Definite=Ind] río [acl:relcl [nsubj que/PRON] crecía/VERB]]
        gives: Lima; tenía; un río que crecía
      - tree: "[nsubj Lima/PROPN] [cop era] [det un/Definite=Ind] puerto/NOUN [acl:relcl [nsubj que/PRON] crecía/VERB]"
        gives: Lima; era; un puerto que crecía
      - tree: >-
          [nsubj Ica/PROPN] [cop es] [det un/Definite=Ind] puerto/NOUN [acl situado/VERB/VerbForm=Part [obl [case en]
          Perú/PROPN]]
        fires: no

  - id: clause-of-bare-description
    doc: Nor is "Ica, un puerto que crece" just "un puerto".
    after: essential-clause
    match:
      clause: {via: "acl:relcl", not: [non-restrictive, restrictive, set-off]}
      noun: {to: clause, upos: NOUN, is: {via: appos}, has: {via: det, Definite: Ind}, lacks: amod|nmod}
    do:
      - mark: {clause: restrictive}
    examples:
      - tree: "Ica/PROPN [appos [punct ,] [det un/Definite=Ind] puerto [acl:relcl [nsubj que/PRON] crece]]"
        gives: Ica; es; un puerto que crece

  - id: member-as-argument
    doc: What is done to "tres países" is done to each of them.
    before: object-as-complement
    match:
      first: {is: member, not: collective}
      item: {from: first, via: "conj?", not: predicate}
      noun: {to: first, via: appos, not: quantified, lemma: {not: {in: functional-nouns}}}
      verb: {to: noun, via: obj|obl, is: predicate, not: downward}
    unless:
      # What is divided "en tres zonas" is not divided into one of them.
      - verb: {word: {in: [collective-object-verbs, collective-predicates]}}
    all:
      prepositions: {from: noun, via: case}
    do:
      - link: {from: verb, to: item, as: "{noun.label}"}
      - link: {from: item, to: prepositions, as: case}
      - link: {from: noun, to: item, as: conj}
      - mark: {item: distributive}
    examples:
      - tree: "vive/VERB [obl [case en] islas/NOUN/Number=Plur [appos [punct :] Cuba/PROPN [conj [cc y] Java/PROPN]]]"
        gives: ["; vive en; Cuba", "; vive en; Java"]
      - tree: >-
          mezcla/VERB/mezclar [obj tintes/NOUN/Number=Plur [appos [punct :] añil/NOUN [conj [cc y] ocre/NOUN]]]
        fires: no

  - id: modifier-before-modifier
    doc: >
      Without its first phrase, "un tren en un paso a nivel" would be "un tren a nivel". What follows a modifier may
      belong to it, so it stays unless the rest goes too.
    stage: descriptions
    match:
      later: {via: nmod|amod|flat|nummod|conj, side: right, shared: no, not: [omissible-modifier, non-restrictive]}
      noun: {to: later, shared: no, upos: [NOUN, PROPN]}
      modifier: {from: noun, via: nmod|acl, after: noun, before: later, not: [restrictive, non-restrictive, set-off]}
    unless:
      - {later: {via: conj}, noun: {not: collective}}
    do:
      - mark: {modifier: restrictive}
    examples:
      - tree: "[nsubj Ada/PROPN] ve/VERB [obj [det un] tren [nmod [case en] [det un] paso] [nmod [case de] Lima/PROPN]]"
        never: Ada; ve; un tren de Lima
      - tree: >-
          [nsubj Ada/PROPN] ve/VERB [obj [det un] tren [nmod [case en] Lima/PROPN] [conj [cc y] [det un] barco/NOUN]]
        fires: no

  - id: phrase-of-light-verb
    doc: A river does not just "prendre sa source", nor does anybody just "dar su nombre".
    before: object-as-complement
    match:
      verb: {lemma: {in: light-verbs}, lacks: attr|complement|ccomp|xcomp, not: downward}
      object: {from: verb, via: obj, word: {in: incomplete-objects}, lacks: nmod|acl|amod, is: inner-object}
      oblique:
        from: verb
        via: obl
        has: {via: case, just-after: object}
        is: overt-argument
        not: [time, distributive]
    all:
      conjuncts: {from: oblique, via: conj+, is: [distributive, overt-argument]}
    do:
      - link: {from: verb, to: oblique, as: complement}
      - link: {from: verb, to: conjuncts, as: complement}
    examples:
      - tree: "[nsubj Bo/PROPN] dio/VERB/dar [obj [det su] nombre] [obl [case a] Ica/PROPN]"
        gives: Bo; dio su nombre a; Ica
        never: Bo; dio; su nombre

add-to-rules:
  intransitive:
    # "Ada vendió" says nothing without what she sold.
    unless:
      - verb: {lemma: {in: transitive-verbs}, not: passive, lacks: expl|obj|iobj|compound}
    examples:
      - tree: "[nsubj Ada/PROPN] vendió/VERB/vender"
        never: Ada; vendió
        fires: no

examples:
  - tree: >-
      [nsubj Ada/PROPN] ganó/VERB [advcl [mark tras] lograr/VERB/VerbForm=Inf [xcomp vender/VERB/VerbForm=Inf [obj
      pan]]]
    never: Ada; lograr vender; pan
  - tree: "[nsubj Ada/PROPN] tiende/VERB [obj [det un] puente [nmod [case entre] [nummod dos] islas]]"
    never: Ada; tiende; un puente
  - tree: "[nsubj Ada/PROPN] vende/VERB [obj barcos [nmod [case a] vela/NOUN/Number=Sing]]"
    gives: Ada; vende; barcos a vela
    never: Ada; vende barcos a; vela
  - tree: "[nsubj Ada/PROPN] reinó/VERB [obl [case de] lunes [nmod [case a] jueves]]"
    gives: Ada; reinó de; lunes a jueves
    never: Ada; reinó de; lunes
  - tree: "[nsubj Ada/PROPN] vende/VERB [obj motos [nmod [case a] [amod bajo] precio/NOUN/Number=Sing]]"
    gives: Ada; vende; motos a bajo precio
