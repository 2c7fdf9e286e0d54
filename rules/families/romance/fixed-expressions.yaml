version: 1
doc: >
  The one way to look up a fixed expression. Its words become one node, so that any lexicon can list it as a whole:
  "tal vez", "sans doute", "comme si".
tested-with: es/facts
stage: repair

marks:
  idiomatic: A conjunction that means something else with the words that are fixed to it.

rules:
  - id: fixed-expression
    doc: An adverb or such a conjunction is one with the words that are fixed to it.
    match:
      word: {via: fixed}
      head: {to: word, via: fixed, any: [{via: advmod}, idiomatic]}
    unless:
      # "Ni siquiera" negates as "ni" does, but "no obstante" does not.
      - head: {via: advmod, word: {in: [negators, downward-words, restrictors, hedges, possibility-words]}}
        word: {form: {not: {in: connective-nouns}}}
    do:
      - merge: {node: word, into: head}
    examples:
      - tree: "[advmod tal [fixed vez/NOUN]] [nsubj Ada/PROPN] canta/VERB"
        marks: {canta: modality=possible}
      - tree: "[advcl [mark como] [mark si] llueve/VERB/VerbForm=Fin] [nsubj Ada/PROPN] corre/VERB"
        gives: Ada; corre
      - tree: "[nsubj Ada/PROPN] [advmod ni [fixed siquiera/ADV]] canta/VERB"
        marks: {canta: negated}
        fires: no
      - tree: "[advmod no [fixed obstante/ADJ]] [nsubj Ada/PROPN] canta/VERB"
        gives: Ada; canta
