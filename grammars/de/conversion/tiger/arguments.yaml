version: 1
doc: Case is often ambiguous, so the parser confuses subject, object and predicate. Word order settles it.
tested-with: de/conversion/tiger
stage: rewrite
include: [de/words/nouns, de/words/verbs]

rules:
  - id: argument-after-comma
    doc: No comma parts the phrases of a clause. One that follows a noun and a comma only adds to that noun.
    match:
      phrase: {via: oa|da|sb, upos: NOUN, lacks: cd}
      article: {from: phrase, via: nk, upos: DET, previous: {form: ",", previous: {upos: [NOUN, PROPN]}}}
      verb: {to: phrase}
      noun: {from: verb, via: "oc? sb|oa|mo|op|sbp nk|ag|mnr|pg*", next: {next: {same: article}}}
    do:
      - attach: {node: phrase, to: noun, as: par}
    examples:
      - tree: "[sb er/PRON] kam/VERB [mo mit/ADP [nk Berg/PROPN]] [punct ,] [da [nk einem/DET] Arzt/NOUN]"
        edges: not kam -obl:arg-> Arzt

  - id: first-noun-of-an-equation
    doc: Of two nouns around "sein", the first is the subject.
    match:
      verb: {lemma: sein}
      first: {from: verb, via: pd, upos: [NOUN, PROPN], side: left}
      second: {from: verb, via: sb, upos: [NOUN, PROPN], side: right}
    do:
      - relabel: {from: verb, to: first, as: sb}
      - relabel: {from: verb, to: second, as: pd}
    examples:
      - tree: "[pd [nk der/DET] Grund/NOUN] war/AUX/sein [sb [nk das/DET] Wetter/NOUN]"
        edges: ["Wetter -nsubj-> Grund"]

  - id: predicate-taken-for-subject
    doc: "`sein`, `werden` and `bleiben` need a predicate, and a later conjunct can borrow its subject."
    match:
      verb: {lemma: [sein, werden, bleiben], lacks: [pd, oc]}
      noun: {from: verb, via: sb, side: right, upos: NOUN}
    any:
      - verb: {via: cj}
      - subject: {from: verb, via: sb, before: noun}
    do:
      - relabel: {from: verb, to: noun, as: pd}
    examples:
      - tree: "[sb sie/PRON] lernte [cd und/CCONJ [cj wurde/AUX/werden [sb Ärztin/NOUN]]]"
        edges: ["wurde -xcomp-> Ärztin"]
      - tree: "[sb sie/PRON] wurde/AUX/werden [sb Ärztin/NOUN]"
        edges: wurde -xcomp-> Ärztin

  - id: second-subject-is-object
    doc: Of two subjects around a verb, the second is its object.
    match:
      verb: {upos: VERB, lacks: oa}
      subject: {from: verb, via: sb, side: left, upos: [NOUN, PROPN, PRON]}
      second: {from: verb, via: sb, side: right, upos: [NOUN, PROPN]}
    do:
      - relabel: {from: verb, to: second, as: oa}
    examples:
      - tree: "[sb sie/PRON] rief [sb [nk die/DET] Polizei/NOUN]"
        edges: ["rief -obj-> Polizei"]

  - id: unmarked-object-first
    doc: Where neither case nor number marks the first phrase as the object, readers take it for the subject.
    match:
      first: {via: oa, side: left, any: [{upos: [NOUN, PROPN]}, {form: dies}], lacks: {via: nk, form: {regex: ".*en"}}}
      verb: {to: first, VerbForm: Fin, is: {via: root}, Number: {same: first}}
      second: {from: verb, via: sb, side: right, upos: NOUN, lacks: {via: nk, form: {regex: "(?i).*er|k?ein"}}}
    unless:
      - {first: {Number: Sing}, second: {has: {via: nk, upos: PROPN}}}
    do:
      - relabel: {from: verb, to: first, as: sb}
      - relabel: {from: verb, to: second, as: oa}
    examples:
      - tree: "[oa Katzen/NOUN/Number=Plur] jagen/VERB/Number=Plur|VerbForm=Fin [sb Mäuse/NOUN]"
        edges: jagen -nsubj-> Katzen
      - tree: "[oa Musik/NOUN/Number=Sing] schrieb/VERB/Number=Sing|VerbForm=Fin [sb Frau/NOUN [nk Berg/PROPN]]"
        fires: no
      - tree: "[oa dies/PRON/Number=Sing] erfordert/VERB/Number=Sing|VerbForm=Fin [sb Geduld/NOUN]"
        edges: erfordert -nsubj-> dies

  - id: first-object-is-subject
    doc: Of two objects of a verb that has no subject, the first is the subject.
    match:
      verb: {VerbForm: Fin, Mood: {not: Imp}, via: {not: cj}, lacks: [sb, ep]}
      first: {from: verb, via: oa, Reflex: absent}
      second: {from: verb, via: oa, after: first}
    do:
      - relabel: {from: verb, to: first, as: sb}
    examples:
      - tree: "[oa sie/PRON] macht/VERB/VerbForm=Fin [oa Witze/NOUN]"
        edges: ["macht -nsubj-> sie"]

  - id: adverb-taken-for-predicate
    doc: Of two predicates, one that is no noun is an adverb if it comes first, or after a comma.
    match:
      adverb: {via: pd, upos: ADV}
      verb: {to: adverb, has: sb}
      predicate: {from: verb, via: pd}
    any:
      - predicate: {after: adverb}
        unless:
          - comma: {upos: PUNCT, after: adverb, before: predicate}
      - {predicate: {upos: NOUN}, adverb: {previous: {form: ","}}}
    do:
      - relabel: {from: verb, to: adverb, as: mo}
    examples:
      - tree: "[sb es/PRON] ist/AUX/sein [pd klar/ADV] [pd [nk ein/DET] Spiel/NOUN]"
        edges: Spiel -advmod-> klar
      - tree: "[sb er/PRON] ist/AUX/sein [pd Arzt/NOUN] [punct ,] [pd genau/ADV [cc [cm wie/ADP] sie/PRON]]"
        edges: Arzt -advmod-> genau
      - tree: "[sb es/PRON] ist/AUX/sein [pd fest/ADV] [punct ,] [ng nicht/PART] [pd hart/ADV]"
        fires: no

  - id: first-predicate-is-subject
    doc: Of two predicates of a verb that has no subject, the first is the subject.
    match:
      first: {via: pd, upos: [NOUN, PROPN, PRON, X]}
      verb: {to: first, VerbForm: Fin, lacks: sb, has: {via: pd, after: first}}
    do:
      - relabel: {from: verb, to: first, as: sb}
    examples:
      - tree: "[pd Bonn/PROPN] ist/AUX/sein/VerbForm=Fin [pd [nk eine/DET] Stadt/NOUN]"
        edges: Stadt -nsubj-> Bonn

  - id: predicate-taken-for-adverb
    doc: If "sein" or "werden" has no predicate, the adjective that ends its clause is one.
    match:
      verb: {lemma: [sein, werden, bleiben], lacks: pd|oc|svp}
      adjective: {from: verb, via: mo, upos: ADV, Degree: present}
    unless:
      - later: {from: verb, via: mo|sb|op|da, after: adjective, upos: {not: [VERB, AUX]}}
    do:
      - relabel: {from: verb, to: adjective, as: pd}
    examples:
      - tree: "[sb es/PRON] ist/AUX/sein [mo nötig/ADV/Degree=Pos]"
        edges: nötig -cop-> ist
      - {tree: "[sb es/PRON] ist/AUX/sein [mo lange/ADV/Degree=Pos] [mo in/ADP [nk Rom/PROPN]]", fires: no}

  - id: time-taken-for-object
    doc: A verb has one object. Of two, the one that names a time says when or how long.
    match:
      time: {via: oa, lemma: {in: time-nouns}}
      verb: {to: time, any: [{has: {via: oa, besides: time}}, {under: {via: oc, lemma: sein}}]}
    do:
      - relabel: {from: verb, to: time, as: mo}
    examples:
      - tree: "[sb er/PRON] las [oa [nk jeden/DET] Tag/NOUN] [oa Krimis/NOUN]"
        edges: las -obl-> Tag
      - tree: "[sb er/PRON] ist/AUX/sein [oc [oa [nk einen/DET] Tag/NOUN] geblieben/VERB]"
        edges: geblieben -obl-> Tag

  - id: first-object-is-dative
    doc: Of two other objects the first is the receiver, if its form may be a dative.
    match:
      first: {via: oa, Reflex: absent}
      verb: {to: first, lacks: da}
      second: {from: verb, via: oa, after: first, Reflex: absent}
    unless:
      - comma: {form: [",", "-", "–"], after: first, before: second}
    any:
      - first:
          Number: Plur
          form: {regex: ".*[ns]"}
          lacks: [nmc, {via: nk, form: {regex: ".*e"}}, {via: nk, upos: NUM}]
      - first: {form: [uns, euch]}
      - {verb: {lemma: {in: giving-verbs}}, first: {lacks: {via: nk, form: [die, das, ein, eine, einen]}},
          second: {upos: NOUN}}
    do:
      - relabel: {from: verb, to: first, as: da}
    examples:
      - tree: "[sb er/PRON] gab [oa [nk den/DET] Profis/NOUN/Number=Plur] [oa Mut/NOUN]"
        edges: gab -obl:arg-> Profis
      - tree: "[sb er/PRON] gab [oa uns/PRON] [oa Mut/NOUN]"
        edges: gab -obl:arg-> uns
      - tree: "[sb er/PRON] mag [oa Karten/NOUN/Number=Plur] [punct ,] [oa [nk ein/DET] Hobby/NOUN]"
        fires: no
      - tree: "[sb er/PRON] gab/VERB/geben [oa Berg/PROPN] [oa Mut/NOUN]"
        edges: gab -obl:arg-> Berg
      - tree: "[sb er/PRON] sammelt [oa Münzen/NOUN/Number=Plur] [punct –] [oa [nk ein/DET] Hobby/NOUN]"
        fires: no

  - id: noun-after-noun
    doc: Of two objects or predicates that remain, one that directly follows a noun is its name or its second half.
    match:
      second: {via: oa|pd, lacks: nk|cm|ag, upos: [PROPN, NOUN, NUM, X], not: {upos: NOUN, via: oa}}
      noun: {just-before: second, upos: [NOUN, PROPN], not: {from: second, via: any+}}
      verb: {to: second}
      first: {from: verb, via: oa|pd, before: second, is: {to: noun, via: any*}}
    do:
      - attach: {node: second, to: noun, as: nk}
    examples:
      - tree: "[sb es/PRON] ist/AUX/sein [pd [nk eine/DET] Rock/NOUN] [pd Band/NOUN]"
        edges: Rock -appos-> Band

  - id: placeholder-taken-for-subject
    doc: An opening "es" only holds the place of a subject that follows the verb.
    before: second-subject-is-object
    match:
      es: {via: sb, form: es, side: left}
      verb: {to: es, lemma: {not: [sein, werden, bleiben, geben]}, has: {via: sb, side: right, upos: NOUN}}
    any:
      - verb: {has: {via: oa, Reflex: Yes}}
      - verb: {lemma: {in: presenting-verbs}}
    do:
      - relabel: {from: verb, to: es, as: ph}
    examples:
      - tree: "[sb es/PRON] ergab [oa sich/PRON/Reflex=Yes] [sb Streit/NOUN]"
        edges: ergab -expl-> es
      - tree: "[sb es/PRON] herrschte/VERB/herrschen [sb Streit/NOUN]"
        edges: herrschte -expl-> es

  - id: preposition-taken-for-conjunction
    doc: Before the first of two subjects, "während" and "wie" are prepositions, and that phrase is no subject.
    before: second-subject-is-object
    match:
      word: {form: [während, wie, seit, als], via: cp|mo, lacks: any}
      verb: {to: word, is: {via: root}}
      noun: {from: verb, via: sb, after: word, before: verb}
      subject: {from: verb, via: sb, after: verb}
    do:
      - attach: {node: word, to: verb, as: mo}
      - attach: {node: noun, to: word, as: nk}
      - set: {word: {upos: ADP}}
    examples:
      - tree: "[cp Während/SCONJ] [sb [nk des/DET] Flugs/NOUN] fiel [sb Schnee/NOUN]"
        edges: [fiel -obl-> Flugs, Flugs -case-> Während]

lexicons:
  presenting-verbs: [herrschen, folgen, entstehen, bestehen, fehlen, kommen, existieren, gelten, drohen, sterben]
