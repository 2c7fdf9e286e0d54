version: 1
doc: >
  The node features of the thesis's Tables 3.1 and 3.2. Every node has its lemma; `predicate`, `negated` and
  `modality` come from the analysis, and `voice` from the passives.
tested-with: en/props
stage: finishing

marks:
  determiner: The words of a noun's determiners.
  definiteness: "`definite` or `indefinite`, on a noun."
  modal: The lemmas of a predicate's modal verbs.
  tense: "`past`, `present` or `future`, on a finite predicate."
  mood: "`subjunctive`, on such a predicate."

lexicons:
  tenses: {Past: past, Imp: past, Pqp: past, Pres: present, Fut: future}

rules:
  - id: determiner
    doc: A noun keeps its determiners as a feature.
    match:
      noun: {has: det}
    all:
      determiners: {from: noun, via: det}
    do:
      - set: {noun: {determiner: "{determiners.word}"}}
    examples:
      - tree: "[det The] watch/NOUN"
        marks: {watch: determiner=the}

  - id: indefinite-noun
    doc: A noun is indefinite, unless the next rule finds it definite.
    match:
      noun: {upos: [NOUN, PROPN]}
    do:
      - set: {noun: {definiteness: indefinite}}
    examples:
      - tree: "[det a] watch/NOUN"
        marks: {watch: definiteness=indefinite}

  - id: definite-noun
    doc: One that names one thing, or that has a possessor.
    match:
      noun: {any: [identifying, {upos: NOUN, under: {via: dobj, is: added}}]}
    do:
      - set: {noun: {definiteness: definite}}
    examples:
      - tree: "[det the] watch/NOUN [nmod [case of] Ada/PROPN]"
        marks: {watch: definiteness=definite, Ada: definiteness=definite}
      - tree: "[nsubj [det:poss thy/DET] watch] stopped/VERB"
        marks: {watch: definiteness=definite}

  - id: modal
    doc: A predicate keeps its modal verbs as a feature.
    match:
      head: {is: predicate, has: {via: aux, is: marker}}
    all:
      modals: {from: head, via: aux, word: {in: [possibility-words, necessity-words]}}
    do:
      - set: {head: {modal: "{modals.lemma}"}}
    examples:
      - tree: "[nsubj cats] [aux must] eat/VERB"
        marks: {eat: modal=must}

  - id: tense
    doc: The tense is that of the finite verb.
    match:
      head: {is: predicate}
      finite: {from: head, via: "aux|cop|source?", Tense: present, VerbForm: {not: [Part, Ger, Inf]}}
    do:
      - set: {head: {tense: "{tenses[finite.Tense]}"}}
    examples:
      - tree: "[nsubj Graz/PROPN] [cop was/Tense=Past] small/ADJ"
        marks: {small: tense=past}

  - id: perfect-tense
    doc: The present perfect counts as past.
    match:
      head: {is: [predicate, past], marks: {tense: present}, any: [{marks: {voice: absent}}, {has: {via: aux, VerbForm: Part}}]}
    do:
      - set: {head: {tense: past}}
    examples:
      - tree: "[nsubj we/PRON] [aux have/Tense=Pres|Mood=Ind] left/VERB/VerbForm=Part|Tense=Past"
        marks: {left: tense=past}
      - tree: "[nsubj:pass it/PRON] [aux has/Tense=Pres|Mood=Ind] [aux:pass been/VerbForm=Part] sold/VERB/VerbForm=Part|Tense=Past"
        marks: {sold: tense=past}

  - id: future-tense
    doc: An auxiliary such as "will" makes the future.
    match:
      head: {is: predicate, has: {via: {exactly: aux}, is: future, Mood: {not: Sub}}}
    do:
      - set: {head: {tense: future}}
    examples:
      - tree: "[nsubj we/PRON] [aux will] leave/VERB"
        marks: {leave: tense=future}

  - id: subjunctive-mood
    doc: The mood is that of the finite verb.
    match:
      head: {is: predicate}
      finite: {from: head, via: "aux|cop?", Mood: Sub}
    do:
      - set: {head: {mood: subjunctive}}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop sei/Mood=Sub] krank/ADJ"
        marks: {krank: mood=subjunctive}
        tested-with: de/props
