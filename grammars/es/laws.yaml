version: 1
doc: The laws in Spanish words.
extends: rules/laws

laws:
  negation: {becomes: ["[advmod no] WORD", "[advmod nunca] WORD"]}
  condition: {becomes: "[advcl [mark si] SENTENCE] [nsubj Ada/PROPN] sale/VERB/salir/Tense=Pres|VerbForm=Fin"}
  denial: {becomes: "[nsubj Ada/PROPN] negó/VERB/negar [ccomp [mark que] SENTENCE]"}
  conjunction: {becomes: "SENTENCE [conj [cc y] OTHER]"}
