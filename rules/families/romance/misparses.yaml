version: 1
doc: Trees that no Romance sentence has, and that cannot be mended. Their facts are given only on request.
tested-with: es/facts
include: rules/well-formedness
stage: phrases

disable: missing-copula

rules:
  - id: disagreeing-subject
    doc: A verb has the number of its subject.
    match:
      subject: {via: nsubj, upos: NOUN, shared: no, side: left}
      verb: {to: subject, lacks: attr}
    any:
      - {verb: {is: plural-clause}, subject: {is: singular-noun}}
      - {verb: {is: singular-clause}, subject: {is: plural-noun}}
    do:
      - set: {verb: {misparsed: disagreeing-subject}}
    examples:
      - tree: "[nsubj [det el] río/NOUN/Number=Sing] crecen/VERB/VerbForm=Fin|Number=Plur"
        marks: {crecen: misparsed=disagreeing-subject}
      - tree: "[nsubj ríos/NOUN/Number=Plur] crece/VERB/VerbForm=Fin|Number=Sing"
        marks: {crece: misparsed=disagreeing-subject}

  - id: disagreeing-participle
    doc: A past participle has the gender and the number of its noun.
    match:
      participle: {via: acl, VerbForm: Part, Gender: present, Number: present, lacks: aux|mark}
      noun: {to: participle, upos: NOUN, Gender: present, Number: present, lacks: conj}
    unless:
      - noun: {Gender: {same: participle}, Number: {same: participle}}
    do:
      - set: {participle: {misparsed: disagreeing-participle}}
    examples:
      - tree: >-
          río/NOUN/Gender=Masc|Number=Sing [acl vista/VERB/VerbForm=Part|Gender=Fem|Number=Sing [obl [case en] mayo]]
        marks: {vista: misparsed=disagreeing-participle}
      - tree: >-
          río/NOUN/Gender=Masc|Number=Sing [acl visto/VERB/VerbForm=Part|Gender=Masc|Number=Sing [obl [case en] mayo]]
        fires: no

  - id: disagreeing-relative
    doc: So has a passive relative clause, and any relative clause has the number of the noun that is its subject.
    match:
      clause: {via: "acl:relcl", has: {via: nsubj, is: relative-pronoun}, lacks: attr}
      noun: {to: clause, upos: NOUN, lacks: conj, not: {via: conj}, word: {not: {in: quantity-nouns}}}
    any:
      - {clause: {is: singular-clause}, noun: {is: plural-noun}}
      - {clause: {is: plural-clause}, noun: {is: singular-noun}}
      - {clause: {is: passive, Gender: Fem}, noun: {Gender: Masc}}
    do:
      - set: {clause: {misparsed: disagreeing-relative}}
    examples:
      - tree: "ríos/NOUN/Number=Plur [acl:relcl [nsubj que/PRON/PronType=Rel] crece/VERB/VerbForm=Fin|Number=Sing]"
        marks: {crece: misparsed=disagreeing-relative}
      - tree: "río/NOUN/Number=Sing [acl:relcl [nsubj que/PRON/PronType=Rel] crecen/VERB/VerbForm=Fin|Number=Plur]"
        marks: {crecen: misparsed=disagreeing-relative}
      - tree: >-
          río/NOUN/Gender=Masc [acl:relcl [nsubj:pass que/PRON/PronType=Rel] [aux:pass fue]
          vista/VERB/VerbForm=Part|Gender=Fem]
        marks: {vista: misparsed=disagreeing-relative}

  - id: relative-without-clause
    doc: In "son las razones por las que" the relative word has lost its verb.
    match:
      word: {via: nmod, side: right, form: {in: relative-pronouns}, has: case, lacks: acl}
      noun: {to: word, via: nmod, is: {via: attr}}
    do:
      - set: {word: {misparsed: relative-without-clause}}
    examples:
      - tree: "[nsubj ellos/PRON] [cop son] razones/NOUN [nmod [case por] [det las] cuales/PRON]"
        marks: {cuales: misparsed=relative-without-clause}

  - id: two-objects
    doc: A verb has one direct object.
    match:
      second: {via: obj, upos: [NOUN, PROPN], lacks: case, shared: no, side: right}
      verb: {to: second}
      first: {from: verb, via: obj, upos: [NOUN, PROPN], lacks: case, shared: no, before: second}
    do:
      - set: {second: {misparsed: two-objects}}
    examples:
      - tree: "vende/VERB [obj pan] [obj sal]"
        marks: {sal: misparsed=two-objects}

  - id: two-subjects
    doc: And one subject.
    match:
      second: {via: csubj, shared: no}
      verb: {to: second, has: {via: nsubj, shared: no, upos: [NOUN, PROPN]}}
    do:
      - set: {verb: {misparsed: two-subjects}}
    examples:
      - tree: "[nsubj Ada/PROPN] gana/VERB [csubj [mark que] llueve]"
        marks: {gana: misparsed=two-subjects}

  - id: bare-oblique
    doc: Only a time or a measure modifies a verb without a preposition.
    match:
      noun:
        via: obl
        upos: [NOUN, PROPN, X, ADJ]
        lacks: case|mark|nummod|ref
        not: [time, {word: {in: [circumstance-nouns, preposition-nouns]}}]
      verb: {to: noun, via: obl, upos: [VERB, AUX], is: predicate}
    do:
      - set: {noun: {misparsed: bare-oblique}}
    examples:
      - tree: "vende/VERB [obj pan] [obl sal]"
        marks: {sal: misparsed=bare-oblique}

  - id: predicate-without-verb
    doc: A clause never drops its copula.
    match:
      word: {is: predicate, upos: {not: [VERB, AUX]}, lacks: aux}
    do:
      - set: {word: {misparsed: no-verb}}
    examples:
      - tree: "[nsubj Ada/PROPN] piloto/NOUN"
        marks: {piloto: misparsed=no-verb}

  - id: object-of-copula
    doc: A copula has no object, nor has a verb such as "nacer".
    match:
      object: {via: obj, shared: no, lacks: case|nummod, not: [time, {form: {in: clitics}}]}
      verb:
        to: object
        any: [{upos: AUX, has: attr}, {lemma: {in: objectless-verbs}, is: finite, lacks: xcomp|aux:caus}]
    do:
      - set: {verb: {misparsed: object-of-intransitive}}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop es] alta/ADJ [obj mapas]"
        marks: {es: misparsed=object-of-intransitive}
      - tree: "[nsubj Ada/PROPN] nació/VERB/nacer/VerbForm=Fin [obj mapas]"
        marks: {nació: misparsed=object-of-intransitive}

  - id: that-without-clause
    doc: A "que" before a noun compares, or else has lost its verb.
    match:
      that: {via: mark, word: {in: complementisers}}
      noun: {to: that, upos: [NOUN, PROPN], not: predicate}
    unless:
      - degree: {word: {in: comparing-words}, before: that}
    do:
      - set: {noun: {misparsed: that-without-clause}}
    examples:
      - tree: "vende/VERB [obj pan [nmod [mark que] Ada/PROPN]]"
        marks: {Ada: misparsed=that-without-clause}
      - tree: "vende/VERB [obj [advmod más] pan [nmod [mark que] Ada/PROPN]]"
        fires: no

  - id: main-verb-without-tense
    doc: An infinitive is no main verb, and neither it nor a participle is coordinated with one.
    match:
      verb: {upos: VERB, VerbForm: [Inf, Part], Tense: {not: Pres}, lacks: aux, has: nsubj}
    any:
      - verb: {via: root|parataxis, VerbForm: Inf}
      - first: {to: verb, via: conj, is: finite, lacks: attr}
    do:
      - set: {verb: {misparsed: no-tense}}
    examples:
      - tree: "[nsubj Ada/PROPN] vender/VERB/VerbForm=Inf [obj pan]"
        marks: {vender: misparsed=no-tense}
      - tree: "[nsubj Ada/PROPN] canta/VERB/VerbForm=Fin [conj [cc y] vender/VERB/VerbForm=Inf [obj pan]]"
        marks: {vender: misparsed=no-tense}

  - id: two-tenses
    doc: A clause has one finite verb.
    match:
      auxiliary: {via: aux, VerbForm: Fin, shared: no}
      verb: {to: auxiliary, shared: no, upos: AUX, VerbForm: Fin}
    do:
      - set: {verb: {misparsed: two-tenses}}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop es/AUX/VerbForm=Fin] [cop fue/AUX/VerbForm=Fin] juez/NOUN"
        marks: {es: misparsed=two-tenses}

  - id: adjective-in-list-of-nouns
    doc: An adjective is not coordinated with a noun after a preposition.
    match:
      adjective: {via: conj, upos: ADJ, lacks: det|case}
      noun: {to: adjective, via: conj, upos: [NOUN, PROPN], has: [case, det]}
    do:
      - set: {adjective: {misparsed: unlike-conjuncts}}
    examples:
      - tree: "sirve/VERB [obl [case para] [det el] pan [conj [cc y] vital/ADJ]]"
        marks: {vital: misparsed=unlike-conjuncts}

  - id: time-in-list-of-arguments
    doc: A time with a preposition is not coordinated with a subject or an object. It opens another clause.
    match:
      conjunct:
        via: conj
        not: predicate
        any: [{has: case, is: time}, {has: {via: nmod, side: left, has: case, is: time}}]
      first: {to: conjunct, via: conj, is: {via: nsubj|obj}, lacks: case}
    do:
      - set: {conjunct: {misparsed: unlike-conjuncts}}
    examples:
      - tree: "vende/VERB [obj pan [conj [cc y] [case en] mayo/NOUN]]"
        marks: {mayo: misparsed=unlike-conjuncts}
      - tree: "vende/VERB [obj pan [conj [cc y] [nmod [case en] mayo] sal/NOUN]]"
        marks: {sal: misparsed=unlike-conjuncts}

  - id: misparsed-part
    doc: A phrase is as wrong as what it holds.
    match:
      part: {is: misparsed, not: [predicate, non-restrictive]}
      whole: {to: part, via: nmod|amod|conj|appos|dep+, not: predicate}
    do:
      - set: {whole: {misparsed: "{part.misparsed}"}}
    examples:
      - tree: "vende/VERB [obj pan [nmod [mark que] Ada/PROPN]]"
        marks: {pan: misparsed=that-without-clause}

  - id: misparsed-complement
    doc: A bare oblique straight after a verb without an object would stand in all its relations.
    match:
      oblique: {via: obl, side: right, is: misparsed}
      verb: {to: oblique, lacks: [obj|attr, {via: obl, side: right, before: oblique, not: time}]}
    do:
      - set: {verb: {misparsed: "{oblique.misparsed}"}}
    examples:
      - tree: "corre/VERB [obl sal] [obl [case en] Lima/PROPN]"
        marks: {corre: misparsed=bare-oblique}

  - id: two-finite-auxiliaries
    doc: So it has one finite auxiliary.
    before: misparsed-part
    match:
      second: {via: aux, VerbForm: Fin, shared: no, not: {via: "aux:caus"}}
      verb: {to: second, shared: no}
      first: {from: verb, via: aux, VerbForm: Fin, shared: no, before: second, not: {just-before: second}}
    do:
      - set: {verb: {misparsed: two-tenses}}
    examples:
      - tree: "[aux ha/AUX/VerbForm=Fin] [nsubj Ada/PROPN] [aux ha/AUX/VerbForm=Fin] vivido/VERB"
        marks: {vivido: misparsed=two-tenses}

  - id: bare-clause-as-subject
    doc: A finite clause is a subject only after "que" or a relative word.
    before: misparsed-part
    match:
      clause:
        via: nsubj|csubj
        side: left
        is: [predicate, finite]
        has: {via: nsubj, shared: no, upos: [NOUN, PROPN, NUM]}
        lacks: [mark|det, {via: any, side: left, PronType: [Rel, Int]}, {via: punct, is: quotation-mark}]
      verb: {to: clause, via: nsubj|csubj, shared: no}
    do:
      - set: {verb: {misparsed: clause-as-subject}}
    examples:
      - tree: "[csubj [nsubj Ada/PROPN] canta/VERB/VerbForm=Fin] gana/VERB"
        marks: {gana: misparsed=clause-as-subject}
