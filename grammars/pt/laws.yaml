version: 1
doc: The laws in Portuguese words.
extends: rules/laws

laws:
  negation: {becomes: ["[advmod não] WORD", "[advmod nunca] WORD"]}
  condition: {becomes: "[advcl [mark se] SENTENCE] [nsubj Ada/PROPN] sai/VERB/sair/Tense=Pres|VerbForm=Fin"}
  denial: {becomes: "[nsubj Ada/PROPN] negou/VERB/negar [ccomp [mark que] SENTENCE]"}
  conjunction: {becomes: "SENTENCE [conj [cc e] OTHER]"}
