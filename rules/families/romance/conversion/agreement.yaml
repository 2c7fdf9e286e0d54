version: 1
doc: Gender and number show which noun a word belongs to.
tested-with: es/conversion/ancora
stage: repairs

rules:
  - id: participle-of-higher-noun
    doc: A participle or an adjective that disagrees with its noun belongs to the nearest one above that it fits.
    match:
      word: {via: acl|amod, side: right, Gender: present, Number: present, lacks: aux|cop|nsubj|mark|case|det}
      noun: {to: word, upos: NOUN, Gender: present, Number: present, lacks: conj, not: {via: conj}}
      higher: {to: noun, via: nmod|appos|acl|obl+, upos: NOUN, Gender: {same: word}, Number: {same: word}, before: noun}
    unless:
      - noun: {Gender: {same: word}, Number: {same: word}}
      - nearer:
          from: higher
          via: any+
          after: higher
          before: noun
          upos: NOUN
          Gender: {same: word}
          Number: {same: word}
    do:
      - attach: {node: word, to: higher, as: "{word.label}"}
    examples:
      - tree: >-
          isla/NOUN/Gender=Fem|Number=Sing [nmod [case de] origen/NOUN/Gender=Masc|Number=Sing
          [acl situada/VERB/Gender=Fem|Number=Sing]]
        edges: isla -acl-> situada
      - tree: >-
          isla/NOUN/Gender=Fem|Number=Sing [nmod [case de] roca/NOUN/Gender=Fem|Number=Sing [acl
          situada/VERB/Gender=Fem|Number=Sing]]
        fires: no
      - tree: >-
          costa/NOUN/Gender=Fem|Number=Sing [nmod [case de] isla/NOUN/Gender=Fem|Number=Sing [nmod [case de]
          origen/NOUN/Gender=Masc|Number=Sing [acl situada/VERB/Gender=Fem|Number=Sing]]]
        edges: isla -acl-> situada

  - id: relative-of-higher-noun
    doc: So does a relative clause whose verb has another number than its noun.
    match:
      clause: {via: "acl:relcl", has: {via: nsubj, is: relative-word}}
      noun: {to: clause, not: {via: conj}}
      higher: {to: noun, via: nmod|appos+, upos: NOUN}
    any:
      - {clause: {is: plural-clause}, noun: {is: singular-noun}, higher: {is: plural-noun}}
      - {clause: {is: singular-clause}, noun: {is: plural-noun}, higher: {Number: Sing}}
    do:
      - attach: {node: clause, to: higher, as: "acl:relcl"}
    examples:
      - tree: >-
          casas/NOUN/Number=Plur [nmod [case de] barro/NOUN/Number=Sing
          [acl:relcl [nsubj que/PRON] arden/VERB/VerbForm=Fin|Number=Plur]]
        edges: casas -acl:relcl-> arden
      - tree: >-
          casa/NOUN/Number=Sing [nmod [case de] tablas/NOUN/Number=Plur
          [acl:relcl [nsubj que/PRON] arde/VERB/VerbForm=Fin|Number=Sing]]
        edges: casa -acl:relcl-> arde

  - id: object-after-verb
    doc: A noun after its verb that has the other number is the object, not the subject.
    match:
      noun: {via: {exactly: nsubj}, side: right}
      verb: {to: noun, upos: VERB, lacks: obj|ccomp|expl}
    any:
      - {verb: {is: plural-clause}, noun: {is: singular-noun}}
      - {verb: {is: singular-clause}, noun: {is: plural-noun}}
    do:
      - relabel: {from: verb, to: noun, as: obj}
    examples:
      - tree: "venden/VERB/VerbForm=Fin|Number=Plur [nsubj pan/NOUN/Number=Sing]"
        edges: venden -obj-> pan
      - tree: "vende/VERB/VerbForm=Fin|Number=Sing [nsubj mapas/NOUN/Number=Plur]"
        edges: vende -obj-> mapas
      - tree: "[aux han/AUX/VerbForm=Fin|Number=Plur] vendido/VERB [nsubj pan/NOUN/Number=Sing]"
        edges: vendido -obj-> pan

  - id: object-of-transitive-verb
    doc: So is the only noun after a verb that needs an object.
    match:
      noun: {via: {exactly: nsubj}, side: right, upos: NOUN}
      verb:
        to: noun
        lemma: {in: transitive-verbs}
        lacks: obj|iobj|ccomp|xcomp|parataxis|expl|aux:pass
        not: {via: acl|parataxis}
    do:
      - relabel: {from: verb, to: noun, as: obj}
    examples:
      - tree: "rechazó/VERB/rechazar [nsubj [det la] oferta]"
        edges: rechazó -obj-> oferta

  - id: subject-of-objectless-verb
    doc: The noun after a verb that takes no object is its subject.
    match:
      noun: {via: obj, side: right, upos: [NOUN, PROPN], lacks: case, not: time}
      verb: {to: noun, lemma: {in: objectless-verbs}, is: finite, lacks: nsubj|expl:subj|xcomp, not: {via: conj}}
    do:
      - relabel: {from: verb, to: noun, as: nsubj}
    examples:
      - tree: "llegó/VERB/llegar/VerbForm=Fin [obj [det el] tren]"
        edges: llegó -nsubj-> tren

  - id: conjunct-of-singular-subject
    doc: A singular verb has one subject, so in "el señor de Lima y Quito gana" it is the places that are coordinated.
    match:
      conjunct: {via: conj, has: cc, lacks: det|case}
      subject: {to: conjunct, is: {via: nsubj}}
      verb: {to: subject, is: singular-clause}
      conjunction: {from: conjunct, via: cc}
      last: {just-before: conjunction}
      first: {to: last, via: "flat|amod?", upos: {same: conjunct}, is: {from: subject, via: nmod+}}
    do:
      - attach: {node: conjunct, to: first, as: conj}
    examples:
      - tree: "[nsubj señor [nmod [case de] Lima/PROPN] [conj [cc y] Quito/PROPN]] gana/VERB/VerbForm=Fin|Number=Sing"
        edges: Lima -conj-> Quito

  - id: third-person
    doc: A singular verb whose subject is a noun is in the third person.
    match:
      verb: {Person: ["1", "2"], Number: Sing, upos: [VERB, AUX]}
      clause: {to: verb, via: "aux|cop?", has: {via: nsubj, side: left, upos: [NOUN, PROPN]}}
    do:
      - set: {verb: {Person: "3"}}
    examples:
      - tree: "[nsubj Ada/PROPN] canta/VERB/Person=2|Number=Sing"
        marks: {canta: Person=3}

  - id: clause-on-bare-noun
    doc: In "una casa de piedra que arde" a bare noun only says what kind, and the clause is about the first.
    match:
      clause:
        via: acl
        side: right
        any: [{VerbForm: Part, lacks: aux|mark}, {has: {via: nsubj|obj, is: relative-word}}]
      noun: {to: clause, upos: NOUN, Number: Sing, lacks: det|nummod|conj|appos, not: [capitalised, time]}
      preposition: {from: noun, via: case, Definite: absent, word: {in: [genitive-prepositions, dative-prepositions]}}
      higher: {to: noun, via: nmod, upos: NOUN, Number: Sing, word: {not: {in: quantity-nouns}}}
    unless:
      - {clause: {VerbForm: Part, lacks: aux, Gender: present}, higher: {Gender: {not: {same: clause}}}}
    do:
      - attach: {node: clause, to: higher, as: "{clause.label}"}
    examples:
      - tree: "casa/NOUN/Number=Sing [nmod [case de] piedra/NOUN/Number=Sing [acl [nsubj que/PRON] arde]]"
        edges: casa -acl:relcl-> arde
      - tree: "casa/NOUN/Number=Sing [nmod [case de] piedra/NOUN/Number=Sing [acl hecha/VERB/VerbForm=Part]]"
        edges: casa -acl-> hecha
      - tree: >-
          muro/NOUN/Gender=Masc|Number=Sing [nmod [case de] piedra/NOUN/Gender=Fem|Number=Sing
          [acl traída/VERB/VerbForm=Part|Gender=Fem]]
        fires: no

  - id: conjunct-of-relative
    doc: A verb after "y" that has another number than the main verb goes on with the relative clause before it.
    match:
      second: {via: conj, is: finite, lacks: nsubj|csubj|expl:subj}
      first: {to: second, is: finite}
      relative: {from: first, via: obj|obl nmod* acl, before: second, is: finite, has: {via: nsubj, is: relative-word}}
    any:
      - {first: {is: singular-clause}, second: {is: plural-clause}, relative: {is: plural-clause}}
      - {first: {is: plural-clause}, second: {is: singular-clause}, relative: {is: singular-clause}}
    do:
      - attach: {node: second, to: relative, as: conj}
    examples:
      - tree: >-
          ve/VERB/VerbForm=Fin|Number=Sing [obj ríos [acl [nsubj que/PRON] suben/VERB/VerbForm=Fin|Number=Plur]]
          [conj [cc y] bajan/VERB/VerbForm=Fin|Number=Plur]
        edges: suben -conj-> bajan
      - tree: >-
          ven/VERB/VerbForm=Fin|Number=Plur [obj agua [acl [nsubj que/PRON] sube/VERB/VerbForm=Fin|Number=Sing]]
          [conj [cc y] baja/VERB/VerbForm=Fin|Number=Sing]
        edges: sube -conj-> baja

  - id: period-as-subject
    doc: In "lo retuvieron varios meses" the time is no subject.
    match:
      period: {via: nsubj, side: right, is: time, lacks: nmod|acl, not: definite}
      verb: {to: period, has: {via: obj, form: {in: clitics}, Case: Acc}}
    do:
      - relabel: {from: verb, to: period, as: obl}
    examples:
      - tree: "[obj lo/PRON/Case=Acc] retuvieron/VERB [nsubj [det varios] meses/NOUN/mes]"
        edges: retuvieron -obl-> meses
