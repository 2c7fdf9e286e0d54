version: 1
doc: Phrases that make one, and the role that a phrase has in its clause.
tested-with: es/facts
stage: repair

patterns:
  point-of-range:
    doc: A number or a time.
    any: [{upos: [NUM, SYM]}, {has: nummod}, time]

rules:
  - id: range
    doc: What lasts "de 1990 a 1995" is not "de 1990".
    match:
      start: {via: obl, side: right, is: point-of-range, has: {via: case, word: {in: starting-prepositions}}}
      verb: {to: start}
      end: {from: verb, via: obl, after: start, is: point-of-range, has: {via: case, word: {in: ending-prepositions}}}
    unless:
      - between: {from: verb, via: any, after: start, before: end}
    do:
      - attach: {node: end, to: start, as: nmod}
      - mark: {end: restrictive}
    examples:
      - tree: "[nsubj Ada/PROPN] reinó/VERB [obl [case de] 1990/NUM] [obl [case a] 1995/NUM]"
        gives: Ada; reinó de; 1990 a 1995
      - tree: "abre/VERB [obl [case desde] mayo] [obj tiendas] [obl [case a] [det las] 9/NUM]"
        fires: no
      - tree: "[nsubj Ada/PROPN] reinó/VERB [obl [case de] mayo] [obl [case a] julio]"
        gives: Ada; reinó de; mayo a julio
      - tree: "subió/VERB [obl [case de] 3/NUM] [obl [case a] 5/NUM]"
        edges: 3 -nmod-> 5
      - tree: "perdió/VERB [obl [case de] 3/NUM] [obl [case a] [nummod 5] barcos]"
        edges: 3 -nmod-> barcos

  - id: correlative-coordination
    doc: '"Tanto A como B" and "tant A que B" coordinate, although they look like comparisons.'
    match:
      both: {form: {in: degree-words}, via: advmod|cc, side: left}
      first: {to: both, is: nominal}
      second: {from: first, via: nmod, side: right}
      and: {from: second, via: case|mark, word: {in: additive-conjunctions}}
    do:
      - relabel: {from: first, to: second, as: conj}
      - relabel: {from: first, to: both, as: cc}
      - relabel: {from: second, to: and, as: cc}
    examples:
      - tree: "[nsubj [advmod tanto] Ada/PROPN [nmod [case como] Bo/PROPN]] cantan/VERB"
        gives: [Ada; cantan, Bo; cantan]
      - tree: "[nsubj [advmod tant] Ada/PROPN [nmod [case que] Bo/PROPN]] chantent/VERB"
        tested-with: fr/facts
        gives: [Ada; chantent, Bo; chantent]

  - id: conjunct-under-article
    doc: One article makes one phrase of "un político y hombre de negocios español", and what follows may reach back.
    before: split-conjuncts
    match:
      conjunct: {via: conj, upos: NOUN, lacks: det|case|nummod}
      first: {to: conjunct, via: conj, upos: NOUN, has: det, not: [predicate, collective, {via: nsubj, Number: Plur}]}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop es] [det una] pintora/NOUN [conj [cc y] autora/NOUN [amod belga]]"
        gives: Ada; es; una pintora y autora belga

  - id: bounded-number
    doc: In "emplea a más de cien personas" the words "más de" are part of the amount, and no preposition of the verb.
    before: adverb-as-preposition
    match:
      adverb: {via: advmod, form: {in: approximating-words}}
      link: {just-after: adverb, via: case|dep|fixed, is: linking-word, next: {upos: NUM}}
      number: {just-after: link}
      amount: {to: number, via: "nummod?", is: {via: obl|obj|nmod}, not: time}
      verb: {to: adverb, upos: VERB, lacks: {via: obj, besides: amount}}
    do:
      - attach: {node: amount, to: verb, as: obj}
      - attach: {node: adverb, to: amount, as: advmod}
      - attach: {node: link, to: adverb, as: fixed}
    examples:
      - tree: "[nsubj Ada/PROPN] tiene/VERB [advmod más [obl [case de] [nummod cien] mapas]]"
        gives: Ada; tiene; más de cien mapas

  - id: subject-before-copula
    doc: Of two noun phrases round a copula the first is the subject, whichever a treebank takes to be predicated.
    match:
      subject: {via: nsubj, side: right, upos: [NOUN, PROPN, NUM]}
      first: {to: subject, upos: NOUN, has: det, lacks: case}
      copula: {from: first, via: cop, after: first, before: subject}
    all:
      clausal:
        from: first
        via: any
        besides: subject
        any: [{after: copula}, {via: aux|cop|mark|cc|obl|advcl|advmod}]
    do:
      - move-heads: {from: first, to: subject}
      - unlink: {from: first, to: subject}
      - attach: {node: first, to: subject, as: nsubj}
      - attach: {node: copula, to: subject, as: cop}
      - attach: {node: clausal, to: subject, as: "{clausal.label}"}
    examples:
      - tree: "[det su] capital/NOUN [cop es] [nsubj Lima/PROPN]"
        gives: su capital; es; Lima
      - tree: "[advmod hoy] [det su] capital/NOUN [cop es] [nsubj Lima/PROPN] [conj [cc y] crece/VERB]"
        edges: [es -advmod-> hoy, es -conj-> crece]

  - id: oblique-as-object
    doc: A verb that needs an object has it in the phrase after it, if that is bare or has the personal "a".
    match:
      verb:
        lemma: {in: strictly-transitive-verbs}
        lacks: obj|xcomp|ccomp|expl|compound
        not: [passive, {VerbForm: Part, lacks: aux}]
      noun: {from: verb, via: obl, side: right, not: time, lacks: {via: case, word: {not: {in: object-prepositions}}}}
    do:
      - relabel: {from: verb, to: noun, as: obj}
    examples:
      - tree: "[nsubj Ada/PROPN] recibió/VERB/recibir [obl [case a] Bo/PROPN]"
        gives: Ada; recibió a; Bo

  - id: names-after-plural-copula
    doc: Of "sus socios son Ada y Bo" neither name holds alone.
    before: split-conjuncts
    match:
      first: {via: attr, upos: PROPN, has: conj, lacks: case}
      copula: {to: first, via: attr, is: plural-clause}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj socios] [cop son/AUX/VerbForm=Fin|Number=Plur] Ada/PROPN [conj [cc y] Bo/PROPN]"
        gives: socios; son; Ada y Bo

  - id: conjuncts-of-singular-verb
    doc: A singular verb after its subject shows that the coordination in it names one thing.
    before: split-conjuncts
    match:
      first: {via: nsubj, side: left, has: conj, not: collective}
      verb: {to: first, is: singular-clause}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj [det la] oferta [conj [cc y] [det la] demanda/NOUN]] manda/VERB/VerbForm=Fin|Number=Sing"
        gives: la oferta y la demanda; manda

  - id: conjunct-before-modifier
    doc: In "hijo y sucesor de Bo" the last phrase may belong to both bare nouns.
    before: split-conjuncts
    match:
      conjunct: {via: conj, upos: NOUN, has: [cc, nmod], lacks: det|case|nummod}
      first: {to: conjunct, via: conj, upos: NOUN, Number: Sing, lacks: det|nmod|amod, is: {via: attr|appos}}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop es] hija/NOUN/Number=Sing [conj [cc y] sucesora/NOUN [nmod [case de] Bo/PROPN]]"
        gives: Ada; es; hija y sucesora de Bo

  - id: conjuncts-of-plural-verb
    doc: >
      One subject alone does not fit a predicate that agrees with both, as in "el río son hondos". Nor does it stand
      without a phrase that follows the other.
    before: split-conjuncts
    match:
      first: {via: nsubj, has: conj, not: collective}
      verb: {to: first, is: plural-clause}
      single: {from: first, via: "conj?", upos: NOUN, Number: Sing}
    any:
      - verb: {any: [passive, {has: attr}]}
      - first: {lacks: nmod, has: {via: conj, has: nmod}}
    do:
      - mark: {first: collective}
    examples:
      - tree: >-
          [nsubj [det el] río/NOUN/Number=Sing [conj [cc y] [det el] lago/NOUN]] [cop son/AUX/VerbForm=Fin|Number=Plur]
          hondos/ADJ
        gives: el río y el lago; son; hondos
      - tree: >-
          [nsubj [det el] río/NOUN/Number=Sing [conj [cc y] [det el] lago/NOUN]] [aux:pass
          son/AUX/VerbForm=Fin|Number=Plur]
          vistos/VERB/VerbForm=Part
        gives: el río y el lago; son vistos
      - tree: >-
          [nsubj [det el] río/NOUN/Number=Sing [conj [cc y] [det el] lago/NOUN [nmod [case de] Ica/PROPN]]]
          crecen/VERB/VerbForm=Fin|Number=Plur
        gives: el río y el lago de Ica; crecen

  - id: role-of-having
    doc: What "tiene por capital" a town does not just have it.
    before: light-verb
    match:
      verb: {lemma: {in: having-verbs}, has: obj}
      role:
        from: verb
        via: obl
        side: right
        upos: NOUN
        has: {via: case, word: {in: [role-prepositions, agent-prepositions, viewpoint-prepositions]}}
        lacks: det|nummod|acl
        not: set-off
      object: {from: verb, via: obj, after: role}
    do:
      - relabel: {from: verb, to: role, as: "compound:lvc"}
    examples:
      - tree: "[nsubj Perú/PROPN] tiene/VERB/tener [obl [case por] capital] [obj Lima/PROPN]"
        gives: Perú; tiene por capital; Lima

  - id: two-dates
    doc: In "pasa de cien en 1900 a mil en 1950" each year dates its own amount, so nothing may be left out.
    stage: polarity
    match:
      second: {via: obl, form: {regex: "[12][0-9]{3}"}, has: {via: case, word: {in: place-prepositions}}, lacks: cc}
      verb: {to: second, is: predicate}
      first:
        from: verb
        via: obl
        before: second
        form: {regex: "[12][0-9]{3}"}
        has: {via: case, word: {in: place-prepositions}}
    do:
      - mark: {verb: downward}
    examples:
      - tree: >-
          [nsubj Ica/PROPN] tiene/VERB [obj 300/NUM] [obl [case en] 2010/NUM] [obl [case contra] 250/NUM]
          [obl [case en] 1990/NUM]
        gives: Ica; tiene; 300 en 2010 contra 250 en 1990

  - id: phrase-before-copula
    doc: A phrase that the copula parts from the predicated word modifies the clause.
    match:
      copula: {via: cop}
      word: {to: copula, after: copula}
      phrase: {from: word, via: nmod, before: copula, has: case, not: relative-pronoun}
    do:
      - relabel: {from: word, to: phrase, as: obl}
    examples:
      - tree: "[nmod [case En] 1990/NUM] [cop era] juez/NOUN"
        gives: "; era; juez"

  - id: second-party
    doc: '"Entre" with a singular needs a second party, which is the next conjunct wherever that is hung.'
    match:
      between: {via: case, word: {in: collective-prepositions}}
      first: {to: between, upos: [NOUN, PROPN], Number: {not: Plur}, lacks: conj|nummod}
      noun: {to: first, via: nmod, upos: NOUN}
      top: {to: noun, via: "obj|obl?"}
      second:
        from: top
        via: "obj|obl? nmod* conj"
        after: first
        upos: [NOUN, PROPN]
        has: {via: cc, word: {in: additive-conjunctions}}
        lacks: case|cop|nsubj
    unless:
      - barrier: {after: first, before: second, any: [{upos: [VERB, AUX]}, {form: ","}, {via: conj}]}
    all:
      phrases: {from: top, via: "obj|obl? nmod|obl", after: first, before: second}
    do:
      - attach: {node: second, to: first, as: conj}
      - attach: {node: phrases, to: first, as: nmod}
    examples:
      - tree: >-
          [nsubj Bo/PROPN] ve/VERB [obj lazos [nmod [case entre] Ada/PROPN] [nmod [case en] Ica/PROPN [conj [cc y]
          Eva/PROPN]]]
        gives: Bo; ve; lazos entre Ada en Ica y Eva
        never: Bo; ve lazos entre Ada en; Ica
      - tree: "ve/VERB [obj lazos [nmod [case entre] gente] [conj [punct ,] [cc y] Eva/PROPN]]"
        fires: no
      - tree: "ve/VERB [obj lazos [nmod [case entre] gente [acl armada/VERB]] [conj [cc y] Eva/PROPN]]"
        fires: no
      - tree: "ve/VERB [obj lazos [nmod [case entre] gente] [conj [cc o] nudos/NOUN] [conj [cc y] Eva/PROPN]]"
        fires: no

  - id: clause-after-infinitive
    doc: In "no puede decir si llueve" the clause completes the infinitive, and not the verb that governs it.
    match:
      governor: {lemma: {in: restructuring-verbs}, has: xcomp}
      infinitive: {from: governor, via: xcomp, VerbForm: Inf, lacks: ccomp|xcomp}
      clause: {from: governor, via: ccomp|xcomp, after: infinitive, not: set-off, lacks: cc}
      marker: {from: clause, via: mark, word: {in: [linking-words, question-markers]}}
    do:
      - attach: {node: clause, to: infinitive, as: "{clause.label}"}
    examples:
      - tree: "[nsubj Bo/PROPN] quiere/VERB/querer [xcomp saber/VerbForm=Inf] [ccomp [mark si] llueve]"
        edges: saber -ccomp-> llueve

  - id: adjective-of-judgement
    doc: Who "considera justo el fallo" does not just consider it.
    match:
      adjective: {via: advmod, upos: ADJ, side: right, lacks: case|fixed}
      verb: {to: adjective, lemma: {in: belief-words}, has: obj, lacks: xcomp|ccomp}
    do:
      - relabel: {from: verb, to: adjective, as: xcomp}
    examples:
      - tree: "[nsubj Bo/PROPN] considera/VERB/considerar [advmod justo/ADJ] [obj [det el] fallo]"
        never: Bo; considera; el fallo
        edges: considera -attr-> justo

  - id: number-in-words
    doc: Number words that follow each other make one number.
    match:
      last: {upos: NUM, via: obl|obj|appos|dep, form: {regex: "\\p{Ll}+"}, lacks: {via: {not: punct}}}
      before: {just-before: last, upos: NUM, form: {regex: "\\p{Ll}+"}}
    do:
      - attach: {node: last, to: before, as: flat}
    examples:
      - tree: "[nsubj Bo/PROPN] sumó/VERB [obj ciento/NUM] [obl doce/NUM]"
        gives: Bo; sumó; ciento doce
