version: 1
doc: What Italian has of its own.
tested-with: it/facts

rules:
  - id: cui-as-possessive
    doc: '"Cui" says "whose" only between an article and its noun, and is otherwise a plain relative pronoun.'
    stage: repair
    match:
      cui: {form: cui, via: det|nmod, side: left, previous: {upos: DET}, lacks: case}
    do:
      - set: {cui: {Poss: Yes, PronType: Rel}}
    examples:
      - tree: "Ada/PROPN [acl:relcl [nsubj [det il] [det:poss cui/DET] gatto/NOUN] dorme/VERB/VerbForm=Fin]"
        gives: il gatto di Ada; dorme

  - id: andare-with-participle
    doc: What "va fatto" must be done, and has not been.
    stage: polarity
    match:
      verb: {VerbForm: Part, lemma: {not: [perdere, distruggere, smarrire]}, has: {via: aux, lemma: andare}}
    do:
      - set: {verb: {modality: necessary}}
    examples:
      - tree: "[nsubj:pass [det il] filtro/NOUN] [aux:pass va/AUX/andare] pulito/VERB/pulire/VerbForm=Part"
        gives: {reads: il filtro; va pulito, modality: necessary}

  - id: stando-a
    doc: '"Stando a" names a source, and is no clause.'
    stage: repair
    match:
      stando: {form: stando, via: advcl|xcomp|acl, lacks: nsubj}
      source: {from: stando, via: obj|obl, has: {via: case, word: a}}
      head: {to: stando}
    do:
      - attach: {node: source, to: head, as: obl}
      - attach: {node: stando, to: source, as: case}
      - set: {stando: {upos: ADP}}
    examples:
      - tree: "[advcl Stando/VERB [obl [case a/ADP] Bo/PROPN]] [nsubj Ada/PROPN] canta/VERB"
        gives: Ada; canta [attribution]
