version: 1
doc: Clauses with "sein" whose subject or copula hangs on the wrong word.
tested-with: de/analysis
stage: repair

rules:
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
