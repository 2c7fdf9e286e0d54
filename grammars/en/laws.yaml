version: 1
doc: The laws in English words.
extends: rules/laws

laws:
  negation: {becomes: ["[advmod not/PART] WORD", "[advmod never] WORD"]}
  condition: {becomes: "[advcl [mark if] SENTENCE] [nsubj we/PRON] leave/VERB/Tense=Pres|VerbForm=Fin"}
  denial: {becomes: "[nsubj we/PRON] denied/VERB/deny [ccomp [mark that] SENTENCE]"}
  conjunction: {becomes: "SENTENCE [conj [cc and] OTHER]"}
