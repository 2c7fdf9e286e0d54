version: 1
doc: Treebanks and parsers draw a clause with "is" in several ways, which are brought into one.
tested-with: de/facts
stage: repair

rules:
  - id: passive-of-state
    doc: A participle that has only "is" and adverbs is a predicated adjective.
    match:
      auxiliary: {via: "aux:pass", lemma: {in: state-auxiliaries}}
      participle:
        to: auxiliary
        lacks: [obl|obj|iobj|ccomp|xcomp|compound|conj, {via: "aux:pass", besides: auxiliary}]
      subject: {from: participle, via: nsubj}
    do:
      - relabel: {from: participle, to: auxiliary, as: cop}
      - relabel: {from: participle, to: subject, as: nsubj}
      - set: {participle: {upos: ADJ}}
    examples:
      - tree: "[nsubj:pass wir/PRON] [aux:pass waren/AUX/sein] [advmod sehr] überrascht/VERB/VerbForm=Part"
        gives: wir; waren; sehr überrascht

  - id: phrase-of-adjective
    doc: A prepositional phrase before a predicated adjective is an oblique of the clause.
    match:
      phrase: {via: nmod, side: left, has: case}
      adjective: {to: phrase, upos: ADJ, has: cop, lacks: det}
    do:
      - relabel: {from: adjective, to: phrase, as: obl}
    examples:
      - tree: "[nsubj er/PRON] [cop ist] [nmod [case per] Funk] erreichbar/ADJ"
        gives: er; ist erreichbar; per Funk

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

  - id: subject-on-complement
    doc: In "war ein Licht zu sehen" the noun is the subject of "war", although the parser hung it lower.
    match:
      complement: {via: xcomp, has: nsubj}
      verb: {to: complement, lemma: {in: linking-verbs}, lacks: nsubj|csubj|expl}
      subject: {from: complement, via: nsubj}
    do:
      - attach: {node: subject, to: verb, as: nsubj}
    examples:
      - tree: "[advmod Dort] war/VERB/sein [xcomp [nsubj Licht] [mark zu/PART] sehen]"
        edges: war -nsubj-> Licht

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

  - id: measure
    doc: The amount in "65 Jahre alt" or "500 Meter entfernt" grades the adjective, and is no phrase of the clause.
    match:
      amount: {via: obl|obj, side: left, has: nummod, lacks: case}
      adjective: {to: amount, via: obl|obj, upos: ADJ}
    do:
      - relabel: {from: adjective, to: amount, as: nmod}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop ist] [obl [nummod 65] Jahre] alt/ADJ"
        edges: alt -nmod-> Jahre
