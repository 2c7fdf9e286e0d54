version: 1
doc: The laws in Dutch words.
extends: rules/laws

laws:
  negation: {becomes: ["WORD [advmod niet]", "WORD [advmod nooit]"]}
  condition: {becomes: "[advcl [mark indien] SENTENCE] gaan/VERB/Tense=Pres|VerbForm=Fin [nsubj wij/PRON]"}
  denial: {becomes: "[nsubj hij/PRON] ontkende/VERB/ontkennen [ccomp [mark dat] SENTENCE]"}
  conjunction: {becomes: "SENTENCE [conj [cc en] OTHER]"}
