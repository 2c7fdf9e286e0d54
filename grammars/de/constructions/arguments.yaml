version: 1
doc: >
  Word order does not say which phrase is the subject, so parsers often take the wrong one. Case, agreement and the
  place of the finite verb tell.
tested-with: de/analysis
stage: repair

patterns:
  not-nominative:
    doc: A phrase whose form rules out that it is a subject.
    any:
      - form: [ihn, ihm, mich, mir, dich, dir, uns, euch, ihnen, den, dem, denen, wen, wem, sich]
      - has: {via: det, form: {regex: "(?i)(de|k?eine|diese|jene|jede|[mds]eine|ihre|unsere)[nm]"}}
  nominative:
    doc: A phrase whose form says that it is a subject.
    any:
      - form: [ich, du, er, wir, man, wer]
      - {Gender: Masc, Number: Sing, has: {via: det, form: [der, ein, kein, dieser, jeder]}}
  singular-phrase: {upos: NOUN, Number: Sing, lacks: conj|nummod, word: {not: {in: quantity-nouns}}}
  plural-phrase: {upos: NOUN, Number: Plur}

rules:
  - id: dative-object
    doc: An oblique in the dative without a preposition is an indirect object.
    match:
      verb: {}
      object: {from: verb, via: "obl:arg", lacks: case}
    do:
      - relabel: {from: verb, to: object, as: iobj}
    examples:
      - tree: "[nsubj Ada/PROPN] hilft/VERB [obl:arg Bo/PROPN]"
        edges: hilft -iobj-> Bo

  - id: swapped-arguments
    after: second-subject
    match:
      verb: {upos: VERB, lacks: cop}
      subject: {from: verb, via: nsubj}
      object: {from: verb, via: obj, lacks: case, not: not-nominative}
    any:
      - subject: {is: not-nominative}
      - {object: {is: nominative}, subject: {not: nominative}, verb: {lemma: {not: {in: linking-verbs}}}}
      - {verb: {is: singular-verb}, subject: {is: plural-phrase, lacks: nummod}, object: {is: singular-phrase}}
      - {verb: {is: plural-verb}, subject: {is: singular-phrase}, object: {is: plural-phrase}}
    do:
      - relabel: {from: verb, to: subject, as: obj}
      - relabel: {from: verb, to: object, as: nsubj}
    examples:
      - tree: "[nsubj [det Den] Preis] gewann/VERB [obj Ada/PROPN]"
        edges: [gewann -nsubj-> Ada, gewann -obj-> Preis]
      - tree: "[nsubj Kritik/Number=Sing] übten/VERB/VerbForm=Fin|Number=Plur [obj Bauern/Number=Plur]"
        edges: übten -nsubj-> Bauern

  - id: subject-after-verb
    doc: A main clause with a phrase before its finite verb shares no subject. It has its own, after the verb.
    match:
      verb: {via: conj, upos: VERB, lacks: nsubj|csubj|expl}
      main: {to: verb, via: conj+, is: {via: root}}
      finite: {from: verb, via: aux?, VerbForm: Fin}
      opener: {from: verb, via: obl|advmod, before: finite}
      subject: {from: verb, via: obj, after: finite, lacks: case, not: not-nominative}
    do:
      - relabel: {from: verb, to: subject, as: nsubj}
    examples:
      - tree: "[nsubj Ada/PROPN] kam/VERB [conj [cc und] [advmod dann] sang/VERB/VerbForm=Fin [obj [det die] Band]]"
        edges: [sang -nsubj-> Band, not sang -nsubj-> Ada]

  - id: subject-as-oblique
    doc: A bare name that the parser made an oblique is the subject of a clause that has none.
    match:
      verb: {via: root|acl|advcl|ccomp, upos: VERB, VerbForm: Fin, lacks: nsubj|csubj|expl}
      name: {from: verb, via: {exactly: obl}, is: bare-name, not: time}
    do:
      - relabel: {from: verb, to: name, as: nsubj}
    examples:
      - tree: "[obl [case Zur] Region] gehört/VERB/VerbForm=Fin [obl Triest/PROPN]"
        edges: gehört -nsubj-> Triest

  - id: existence
    doc: In "es gibt" the pronoun is the subject, and the thing that exists is the object.
    match:
      verb: {lemma: geben, lacks: obj|iobj}
      es: {from: verb, via: expl, form: es}
      thing: {from: verb, via: nsubj}
    do:
      - relabel: {from: verb, to: thing, as: obj}
      - relabel: {from: verb, to: es, as: nsubj}
    examples:
      - tree: "[expl Es] gibt/VERB/geben [nsubj Streit]"
        edges: [gibt -nsubj-> Es, gibt -obj-> Streit]

  - id: placeholder
    doc: The "es" of "es folgten Proteste" only fills the place before the verb.
    match:
      verb: {has: nsubj}
      es: {from: verb, via: expl, form: es, not: {previous: {upos: {not: [PUNCT, CCONJ]}}}}
    do:
      - relabel: {from: verb, to: es, as: discourse}
    examples:
      - tree: "[expl Es] folgten/VERB [nsubj Proteste]"
        edges: folgten -discourse-> Es

  - id: subject-of-location
    doc: In "unter den Opfern waren Kinder" the noun is the subject of "sein", and nothing is predicated of it.
    match:
      noun: {via: root, upos: [NOUN, PROPN], lacks: nsubj|csubj|expl|case|ccomp|xcomp}
      copula: {from: noun, via: cop, side: left}
      place: {from: noun, via: nmod|obl, has: case, before: copula}
    all:
      clausal: {from: noun, via: aux|advmod|obl|advcl|cc|punct|parataxis}
    do:
      - attach: {node: copula, as: root}
      - attach: {node: noun, to: copula, as: nsubj}
      - attach: {node: place, to: copula, as: obl}
      - attach: {node: clausal, to: copula, as: "{clausal.label}"}
    examples:
      - tree: "[nmod [case Unter] ihnen/PRON] [cop waren] Kinder/NOUN"
        edges: [waren -nsubj-> Kinder, waren -obl-> ihnen]

  - id: copula-on-subject
    doc: In "Grund ist der Streit" the copula belongs to the first noun, although the parser hung it on the second.
    match:
      copula: {via: cop}
      subject: {to: copula, is: {via: nsubj|csubj}, lacks: nsubj|csubj|mark, upos: [NOUN, PROPN]}
      word: {to: subject, upos: [NOUN, PROPN, ADJ], lacks: cop|aux}
    do:
      - attach: {node: copula, to: word, as: cop}
      - relabel: {from: word, to: subject, as: nsubj}
    examples:
      - tree: "Grund/NOUN [nsubj [cop ist] [det der] Streit]"
        edges: [ist -nsubj-> Streit, ist -attr-> Grund]

  - id: adverb-before-subject
    doc: Where the copula comes last, an adverb before the subject still belongs to the clause.
    stage: predicates
    match:
      word: {via: attr}
      adverb: {from: word, via: advmod}
      copula: {to: word, via: attr}
      subject: {from: copula, via: nsubj, after: adverb, before: word}
    do:
      - attach: {node: adverb, to: copula, as: advmod}
    examples:
      - tree: "[advmod wo] [nsubj Brot] teuer/ADJ [cop ist]"
        edges: ist -advmod-> wo
