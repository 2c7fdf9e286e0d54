version: 1
doc: Features and labels that only some treebanks have, and that the shared rules would misread or miss.
tested-with: universal/facts
stage: repair

patterns:
  negated-word:
    doc: An adverb with a negative prefix, as Czech "nedávno" (recently). A negator has no degrees.
    Degree: present

rules:
  - id: prefix-is-no-negation
    doc: The prefix of an adverb negates that word alone.
    match:
      adverb: {upos: ADV, Polarity: Neg, is: negated-word, word: {not: {in: negators}}}
    do:
      - unset: {adverb: Polarity}
    examples:
      - tree: "[nsubj Ada/PROPN] [advmod nedávno/Degree=Pos|Polarity=Neg] odjela/VERB"
        gives: {reads: Ada; nedávno odjela, negated: no}

  - id: clause-as-adverb
    doc: A clause with a conjunction and a subject is adverbial, although it is labelled as a word or a phrase.
    match:
      clause: {via: advmod|obl, has: [mark, nsubj]}
      verb: {to: clause}
    do:
      - relabel: {from: verb, to: clause, as: advcl}
    examples:
      - tree: "[nsubj vi/PRON] går/VERB [advmod [mark hvis] [nsubj det/PRON] sner/VERB]"
        gives: ["vi; går [condition]", "det; sner [condition]"]

  - id: complement-as-object
    doc: Labelled as an object, such a clause is a complement.
    match:
      clause: {via: obj, has: [mark, nsubj]}
      verb: {to: clause}
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[nsubj vi/PRON] tror/VERB [obj [mark at] [nsubj det/PRON] sner/VERB]"
        gives: ["vi; tror; at det sner", "det; sner [embedded]"]

  - id: reported-evidence
    doc: Some verb forms say that the speaker has it from others.
    stage: stance
    match:
      clause: {is: predicate, any: [{Evident: Nfh}, {Mood: Qot}]}
    do:
      - scope: {node: clause, kind: attribution}
    examples:
      - tree: "[nsubj Ada/PROPN] gelmiş/VERB/Evident=Nfh"
        gives: Ada; gelmiş [attribution]
      - tree: "[nsubj Ada/PROPN] tulevat/VERB/Mood=Qot"
        gives: Ada; tulevat [attribution]

add-to-rules:
  particle-verb:
    doc: Some treebanks have put the particle there already.
    unless:
      - verb: {lemma: {regex: ".+[_+].+"}}
    examples:
      - tree: "[nsubj Ada/PROPN] belt/VERB/op_bellen [obj Bo/PROPN] [compound:prt op/ADP]"
        fires: no
