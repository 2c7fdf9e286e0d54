version: 1
doc: The laws in German words.
extends: rules/laws

laws:
  negation: {becomes: ["WORD [advmod nicht/PART]", "WORD [advmod nie]"]}
  condition: {becomes: "[advcl [mark falls] SENTENCE] gehen/VERB/Tense=Pres|VerbForm=Fin [nsubj wir/PRON]"}
  denial: {becomes: "[nsubj er/PRON] bestritt/VERB/bestreiten [ccomp [mark dass] SENTENCE]"}
  conjunction: {becomes: "SENTENCE [conj [cc und] OTHER]"}
  renaming:
    replaces: yes
    match:
      name: {upos: PROPN, form: {regex: '.*[^sen]'}}  # the ending of a case is more than a name
    becomes: Zorblat
    expect: renamed
