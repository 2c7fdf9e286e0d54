version: 1
doc: Subjects that the parser lost, cut short or gave too much.
tested-with: es/conversion/ancora
stage: repairs

patterns:
  verb-without-subject:
    doc: A finite verb in the third person, for which the parser found no subject.
    is: finite
    lacks: [nsubj|csubj|expl:subj, {via: aux|cop, Person: ["1", "2"]}]
    Person: {not: ["1", "2"]}

rules:
  - id: weak-pronoun-as-subject
    doc: In "Ada nous parle" and "nous dit Ada" the pronoun is no subject.
    match:
      pronoun: {via: nsubj, side: left, form: {in: clitics}}
      verb:
        to: pronoun
        any:
          - {has: {via: nsubj, upos: [NOUN, PROPN]}, not: {Person: ["1", "2"]}}
          - {VerbForm: Fin, Person: "3"}
          - {has: {via: aux, VerbForm: Fin, Person: "3"}}
    do:
      - relabel: {from: verb, to: pronoun, as: iobj}
    examples:
      - tree: "[nsubj Ada/PROPN] [nsubj nous/PRON] parle/VERB"
        tested-with: fr/conversion/sequoia
        edges: parle -iobj-> nous
      - tree: "[nsubj nous/PRON] dit/VERB/VerbForm=Fin|Person=3 [obj Ada/PROPN]"
        tested-with: fr/conversion/sequoia
        edges: dit -iobj-> nous
      - tree: "[nsubj nous/PRON] [aux a/AUX/VerbForm=Fin|Person=3] dit/VERB [obj Ada/PROPN]"
        tested-with: fr/conversion/sequoia
        edges: dit -iobj-> nous

  - id: bare-oblique-as-subject
    doc: A noun without a preposition, before a verb without a subject, is its subject.
    match:
      noun:
        via: obl|dep
        side: left
        upos: [NOUN, PROPN]
        lacks: case|mark|cop
        not: [time, {word: {in: circumstance-nouns}}]
      verb: {to: noun, is: verb-without-subject}
    do:
      - relabel: {from: verb, to: noun, as: nsubj}
    examples:
      - tree: "[obl [nummod dos] pilotos] llegan/VERB/VerbForm=Fin"
        edges: llegan -nsubj-> pilotos

  - id: name-after-time
    doc: In "este año Ada ganó" the name is the subject, and no part of the time.
    match:
      name: {via: nmod|appos, side: right, upos: PROPN, lacks: case, not: time}
      period: {to: name, is: time}
      verb: {to: period, via: obl nmod*, after: name, is: verb-without-subject}
    do:
      - attach: {node: name, to: verb, as: nsubj}
    examples:
      - tree: "[obl [det este] año/NOUN [nmod Ada/PROPN]] ganó/VERB/VerbForm=Fin"
        edges: ganó -nsubj-> Ada

  - id: genitive-after-subject
    doc: A phrase with "de" between the subject and its verb goes on with the subject.
    match:
      subject: {via: nsubj, side: left, upos: [NOUN, PROPN]}
      preposition: {just-after: subject, via: case, word: {in: genitive-prepositions}, lacks: fixed}
      phrase:
        to: preposition
        is: {via: obl, side: left}
        word: {not: {in: [adverbial-nouns, connective-nouns]}}
        not: {to: subject, via: any+}
    do:
      - attach: {node: phrase, to: subject, as: nmod}
    examples:
      - tree: "[nsubj [det el] río] [obl [case de] Lima/PROPN] crece/VERB"
        edges: río -nmod-> Lima

  - id: adverb-before-subject
    doc: An opening "posiblemente" or "también" is about the clause, not about its subject.
    match:
      adverb: {via: advmod, side: left, form: {in: [possibility-words, hearsay-words, connectives, day-adverbs]}}
      subject: {to: adverb, upos: [NOUN, PROPN], lacks: conj}
      verb: {to: subject, via: nsubj}
    unless:
      - earlier: {from: subject, via: det, before: adverb}
    do:
      - attach: {node: adverb, to: verb, as: advmod}
    examples:
      - tree: "[nsubj [advmod posiblemente] [det el] río] crece/VERB"
        edges: crece -advmod-> posiblemente
      - tree: "[nsubj [det el] [advmod también] piloto] canta/VERB"
        fires: no

  - id: adjective-as-copula
    doc: A rare word between the subject and the copula is an adjective, and no second copula.
    match:
      word: {via: cop, upos: VERB}
      copula: {just-after: word, via: cop, upos: AUX}
      subject: {just-before: word, via: nsubj, upos: NOUN}
    do:
      - attach: {node: word, to: subject, as: amod}
      - set: {word: {upos: ADJ}}
      - unset: {word: VerbForm}
    examples:
      - tree: "[nsubj [det el] nervio] [cop ciático/VERB] [cop es/AUX] largo/ADJ"
        edges: nervio -amod-> ciático

  - id: time-before-subject
    doc: Of two subjects, one that names a time is an oblique.
    match:
      period: {via: nsubj, side: left, is: time}
      verb: {to: period, has: {via: nsubj, after: period, not: [time, relative-word]}}
    do:
      - relabel: {from: verb, to: period, as: obl}
    examples:
      - tree: "[nsubj [det ese] día] [nsubj [det el] juez] habló/VERB"
        edges: habló -obl-> día

  - id: subject-after-conjunction
    doc: A second subject after "y" is a conjunct of the first.
    match:
      second: {via: nsubj, side: left, has: cc}
      verb: {to: second}
      first: {from: verb, via: nsubj, before: second}
    do:
      - attach: {node: second, to: first, as: conj}
    examples:
      - tree: "[nsubj [det el] frío] [nsubj [cc y] [det el] hambre] matan/VERB"
        edges: frío -conj-> hambre

  - id: subject-of-reflexive
    doc: In "se hallaron tres tumbas" the noun is the subject.
    match:
      pronoun: {via: expl, form: {in: reflexive-pronouns}}
      verb:
        to: pronoun
        is: verb-without-subject
        not: {via: conj|xcomp}
        lacks: {via: obl, is: relative-word, lacks: case}
      noun: {from: verb, via: obj, side: right, upos: NOUN, lacks: case, not: time}
    any:
      - {verb: {is: plural-clause}, noun: {Number: Plur, not: definite}}
      - {verb: {is: singular-clause}, noun: {Number: Sing, has: det}, pronoun: {via: "expl:pass"}}
    do:
      - relabel: {from: verb, to: noun, as: nsubj}
    examples:
      - tree: "[expl:pv se/PRON] hallaron/VERB/VerbForm=Fin|Number=Plur [obj tumbas/NOUN/Number=Plur]"
        edges: hallaron -nsubj-> tumbas
      - tree: "[expl:pass se/PRON] halló/VERB/VerbForm=Fin|Number=Sing [obj [det una] tumba/NOUN/Number=Sing]"
        edges: halló -nsubj-> tumba

  - id: bare-noun-as-subject
    doc: A singular noun without an article, after its verb, is no subject.
    match:
      noun: {via: {exactly: nsubj}, side: right, upos: NOUN, Number: Sing, lacks: det|nummod|appos, not: capitalised}
      verb:
        to: noun
        upos: VERB
        lacks: obj|iobj|expl|ccomp
        lemma: {not: {in: [objectless-verbs, intransitive-verbs]}}
    do:
      - relabel: {from: verb, to: noun, as: obj}
    examples:
      - tree: "cursó/VERB/cursar [nsubj diseño/NOUN/Number=Sing]"
        edges: cursó -obj-> diseño

  - id: amount-as-adverb
    doc: In "más de un tercio del pueblo huyó" the amount is the subject.
    match:
      amount: {via: advmod, side: left, form: {in: approximating-words}, has: nmod}
      preposition: {from: amount, via: case}
      verb: {to: amount, is: verb-without-subject}
    do:
      - relabel: {from: amount, to: preposition, as: fixed}
      - relabel: {from: verb, to: amount, as: nsubj}
    examples:
      - tree: "[advmod más [case de] [nummod cien] [nmod [case del] pueblo]] huyeron/VERB/VerbForm=Fin"
        edges: huyeron -nsubj-> más

  - id: subject-in-list
    doc: In "vio el barco y la guardia lo paró" the last noun is the subject of the verb after it.
    match:
      noun: {via: conj, upos: [NOUN, PROPN, ADJ, PRON], has: cc, lacks: case|cop|conj, not: {upos: ADJ, lacks: det}}
      first: {to: noun, via: "advcl|xcomp* obj|obl? nmod* conj", is: finite, before: noun}
      verb: {via: advcl|conj|acl|parataxis|ccomp|dep|advmod, after: noun, is: verb-without-subject, not: introduced}
      conjunction: {from: noun, via: cc}
    any:
      - verb: {from: first}
      - verb: {from: noun, via: any+}
    unless:
      - between:
          after: noun
          before: verb
          any: [{upos: [PUNCT, CCONJ, SCONJ]}, relative-word, {upos: VERB, VerbForm: Fin}]
      - earlier: {via: cc, after: first, before: conjunction}
    do:
      - attach: {node: verb, to: first, as: conj}
      - attach: {node: noun, to: verb, as: nsubj}
      - attach: {node: conjunction, to: verb, as: cc}
    examples:
      - tree: "vio/VERB/VerbForm=Fin [obj barcos [conj [cc y] [det la] guardia/NOUN]] [advcl huyó/VERB/VerbForm=Fin]"
        edges: [huyó -nsubj-> guardia, vio -conj-> huyó]
      - tree: "vio/VERB/VerbForm=Fin [obj barcos [conj [cc y] [det la] guardia/NOUN [acl huyó/VERB/VerbForm=Fin]]]"
        edges: huyó -nsubj-> guardia
      - tree: "vio/VERB/VerbForm=Fin [obj barcos [conj [cc y] botes/NOUN]] [advcl [punct ,] huyó/VERB/VerbForm=Fin]"
        fires: no
      - tree: >-
          vio/VERB/VerbForm=Fin [obj barcos [conj [cc y] botes/NOUN [acl [obj que/PRON] tiene]]] [advcl
          huyó/VERB/VerbForm=Fin]
        fires: no
      - tree: >-
          vio/VERB/VerbForm=Fin [obj barcos [conj [cc y] botes/NOUN]] [xcomp dijo/VERB/VerbForm=Fin] [advcl
          huyó/VERB/VerbForm=Fin]
        fires: no
      - tree: >-
          vio/VERB/VerbForm=Fin [obj barcos [conj [cc y] olas/NOUN] [conj [cc y] botes/NOUN]] [advcl
          huyó/VERB/VerbForm=Fin]
        fires: no

  - id: first-subject-as-root
    doc: In "Ada y Bo cantan" the first name is no sentence of its own.
    match:
      first: {via: root, upos: [NOUN, PROPN], lacks: cop|nsubj|case|nmod}
      verb: {from: first, via: conj, is: plural-clause}
      second: {from: verb, via: nsubj, side: left}
      conjunction: {from: verb, via: cc, before: second}
    do:
      - attach: {node: verb, as: root}
      - attach: {node: first, to: verb, as: "{second.label}"}
      - attach: {node: second, to: first, as: conj}
      - attach: {node: conjunction, to: second, as: cc}
    examples:
      - tree: "Ada/PROPN [conj [cc y] [nsubj Bo/PROPN] cantan/VERB/VerbForm=Fin|Number=Plur]"
        edges: [cantan -nsubj-> Ada, Ada -conj-> Bo]

  - id: preposition-as-conjunction
    doc: In "parmi ses élèves figure Monet" the first noun has a preposition, and the last is the subject.
    match:
      preposition: {via: mark, upos: ADP, lacks: any, word: {in: restricting-prepositions}, next: {via: det}}
      verb: {to: preposition, VerbForm: Fin, lacks: {via: mark, besides: preposition}}
      noun: {from: verb, via: nsubj, has: {via: det, just-after: preposition}}
    optional:
      subject: {from: verb, via: obj, side: right}
    do:
      - attach: {node: preposition, to: noun, as: case}
      - relabel: {from: verb, to: noun, as: obl}
      - relabel: {from: verb, to: subject, as: nsubj}
    examples:
      - tree: "[mark Parmi/ADP] [nsubj [det ses] élèves] figure/VERB/VerbForm=Fin [obj Monet/PROPN]"
        tested-with: fr/conversion/sequoia
        edges: [figure -obl-> élèves, figure -nsubj-> Monet]

  - id: noun-after-time
    doc: In "el lunes el juez habló" the last noun is the subject, and no part of the time.
    match:
      noun: {via: nmod|appos, side: right, upos: NOUN, has: det, lacks: case, not: time}
      period: {to: noun, is: [time, {via: obl|nsubj|nmod}]}
      verb:
        to: period
        via: "obl|nsubj nmod*"
        after: noun
        is: finite
        lacks: [expl:subj, {via: nsubj, besides: period}]
    unless:
      - {noun: {is: after-comma}, period: {via: nsubj}}
    optional:
      direct: {same: period, from: verb, via: nsubj}
    do:
      - relabel: {from: verb, to: direct, as: obl}
      - attach: {node: noun, to: verb, as: nsubj}
    examples:
      - tree: "[nsubj [det el] lunes [nmod [det el] juez]] habló/VERB/VerbForm=Fin"
        edges: [habló -nsubj-> juez, habló -obl-> lunes]
      - tree: "[nsubj [det el] lunes [appos [punct ,] [det una] fiesta]] pasó/VERB/VerbForm=Fin"
        fires: no

  - id: genitive-as-second-subject
    doc: A second subject with "de" goes on with the noun before it.
    match:
      preposition: {via: case, word: {in: genitive-prepositions}, previous: {upos: [NOUN, PRON]}}
      second: {to: preposition, is: {via: nsubj, side: left}}
      verb: {to: second}
      noun: {just-before: preposition, is: {from: verb, via: nsubj nmod*}, not: {from: second, via: any+}}
    do:
      - attach: {node: second, to: noun, as: nmod}
    examples:
      - tree: "[nsubj uno/PRON] [nsubj [case de] ellos/PRON] habla/VERB"
        edges: uno -nmod-> ellos

  - id: clause-as-subject
    doc: In "unos eran ricos y otros vivían mal" the first clause is no subject. The noun after "y" is.
    match:
      clause: {via: nsubj|csubj, side: left, is: finite, has: [nsubj, conj], not: introduced}
      noun: {from: clause, via: conj, is: nominal, has: cc, lacks: cop|case}
      conjunction: {from: noun, via: cc}
      verb: {to: clause}
    do:
      - relabel: {from: verb, to: clause, as: parataxis}
      - attach: {node: noun, to: verb, as: nsubj}
      - attach: {node: conjunction, to: verb, as: cc}
    examples:
      - tree: "[nsubj [nsubj unos/PRON] [cop eran/AUX/VerbForm=Fin] ricos/ADJ [conj [cc y] otros/PRON]] vivían/VERB"
        edges: [vivían -nsubj-> otros, vivían -parataxis-> ricos]

  - id: heading-as-subject
    doc: Of two subjects with a colon between them, the first is a heading.
    match:
      colon: {form: ":"}
      second: {via: nsubj, side: left, after: colon}
      verb: {to: second}
      heading: {from: verb, via: nsubj, before: colon}
    do:
      - relabel: {from: verb, to: heading, as: dislocated}
    examples:
      - tree: "[nsubj Premios] [punct :] [nsubj Ada/PROPN] gana/VERB"
        edges: gana -dislocated-> Premios
