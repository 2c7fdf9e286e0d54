version: 1
doc: The laws in French words.
extends: rules/laws

laws:
  negation: {becomes: ["[advmod ne] WORD [advmod pas]", "[advmod ne] WORD [advmod jamais]"]}
  condition: {becomes: "[advcl [mark si] SENTENCE] [nsubj Ada/PROPN] part/VERB/partir/Tense=Pres|VerbForm=Fin"}
  denial: {becomes: "[nsubj Ada/PROPN] nie/VERB/nier [ccomp [mark que] SENTENCE]"}
  conjunction: {becomes: "SENTENCE [conj [cc et] OTHER]"}
  renaming:
    replaces: yes
    match:
      name: {upos: PROPN, form: {not: [début, fin]}}  # before a year they are more than names
    becomes: Zorblat
    expect: renamed
