version: 1
doc: The tags and features that UD's German treebanks have and spaCy leaves out.
include: rules/conversion/stages
tested-with: de/conversion/tiger

stage: words

rules:
  - id: negative-particle
    doc: '"Nicht" is negative.'
    match:
      particle: {form: nicht}
    do:
      - set: {particle: {Polarity: Neg}}
    examples:
      - tree: "singt [ng nicht/PART]"
        marks: {nicht: Polarity=Neg}

  - id: negative-pronoun
    doc: So are "kein", "niemand" and "nie".
    match:
      pronoun:
        form: [kein, keine, keinem, keinen, keiner, keines, keins, keinerlei, niemand, niemandem, niemanden, niemandes,
          nichts, nie, niemals, nirgends, nirgendwo]
    do:
      - set: {pronoun: {PronType: Neg}}
    examples:
      - tree: "[nk keine/DET/PronType=Ind] Spuren/NOUN"
        marks: {keine: PronType=Neg}

  - id: contracted-article
    doc: "`im` and `zur` stay one word, which makes its noun definite."
    match:
      preposition: {upos: ADP, form: [am, ans, aufs, beim, durchs, fürs, im, ins, übers, ums, vom, zum, zur]}
    do:
      - set: {preposition: {Definite: Def}}
    examples:
      - tree: "im/ADP/in [nk Haus/NOUN]"
        marks: {im: Definite=Def}

  - id: predicative-adjective
    doc: TIGER calls an adjective without an ending an adverb.
    match:
      adjective: {upos: ADV, Degree: present}
    do:
      - set: {adjective: {upos: ADJ}}
    examples:
      - tree: "[sb es/PRON] ist/AUX/sein [pd alt/ADV/Degree=Pos]"
        marks: {alt: upos=ADJ}

  - id: superlative
    doc: The tagger misses the degree of rare adjectives, although their ending shows it.
    match:
      adjective:
        via: amod
        Degree: {not: Sup}
        form: {regex: '(?i)(?!.*(fe|ern|lö|rei|robu|wü|tri|pei|rem|wai)ste)\w+([^s]st|größt)e[mnrs]?'}
    do:
      - set: {adjective: {Degree: Sup}}
    examples:
      - tree: "[nk waldreichste/ADJ/Degree=Pos] Land/NOUN"
        marks: {waldreichste: Degree=Sup}

  - id: main-verb
    doc: "`haben`, `werden` and the modals are full verbs where they support no other."
    match:
      verb: {upos: AUX, via: {not: [aux, cop]}}
    do:
      - set: {verb: {upos: VERB}}
    examples:
      - tree: "[sb sie/PRON] hat/AUX/haben [oa Zeit/NOUN]"
        marks: {hat: upos=VERB}

  - id: punctuation-lemma
    doc: A punctuation mark is its own lemma.
    match:
      sign: {lemma: "--"}
    do:
      - set: {sign: {lemma: "{sign.form}"}}
    examples:
      - tree: "singt [punct ./PUNCT/--]"
        marks: {.: lemma=.}
