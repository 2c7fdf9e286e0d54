version: 1
doc: The laws in Italian words.
extends: rules/laws

laws:
  negation: {becomes: ["[advmod non] WORD", "[advmod mai] WORD"]}
  condition: {becomes: "[advcl [mark se] SENTENCE] [nsubj Ada/PROPN] esce/VERB/uscire/Tense=Pres|VerbForm=Fin"}
  denial: {becomes: "[nsubj Ada/PROPN] negò/VERB/negare [ccomp [mark che] SENTENCE]"}
  conjunction: {becomes: "SENTENCE [conj [cc e] OTHER]"}
