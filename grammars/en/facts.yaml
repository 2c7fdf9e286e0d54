version: 1
extends: rules/facts
include: [en/propositions, en/needed-words]
confidence: {threshold: 0.6}  # English parsers are good enough to afford more than the usual 0.5

patterns:
  separable-modifier:
    doc: English names things with compounds, so a phrase with "of" and a name or a determiner relates two things.
    replaces: yes
    has: {via: case, side: left, word: {not: {in: exceptive-prepositions}}, not: [inside-name, {next: {form: "-"}}]}
    any:
      - upos: PROPN
      - has: det|nmod
      - lacks: {via: case, form: of}
      - {upos: NOUN, has: amod|compound, under: {via: nmod, is: {via: attr}}}
    under: {via: nmod, side: left, is: self-standing}
    not:
      - {word: {in: months}, under: {form: {regex: "[0-9].*"}}}
      - has: {via: case, form: per}
      # A capital shows that "the Terms of Use" is a name.
      - {upos: PROPN, under: {via: nmod, upos: NOUN, Number: Plur, form: {regex: '\p{Lu}\p{Ll}+'}, has: det}}
      # "Of the same name" and "of the year" name nothing.
      - {form: [name, year], previous: {form: [same, the]}, has: {via: case, form: of}}

examples:
  - tree: "[nsubj we/PRON] accept/VERB [obj [det the] Terms/NOUN/Number=Plur [nmod [case of] Use/PROPN]]"
    never: we; accept the Terms of; Use
  - tree: "[nsubj Ada/PROPN] [cop is] head/NOUN [nmod [case of] [det a] school]"
    gives: Ada; is head of; a school
  - tree: "[nsubj Ada/PROPN] sells/VERB [obj maps [nmod [case for] pilots]]"
    gives: Ada; sells maps for; pilots
  - tree: "[nsubj Ada/PROPN] sells/VERB [obj cups [nmod [case of] tea]]"
    never: Ada; sells cups of; tea
  - tree: "[nsubj it/PRON] [cop is] [det a] species/NOUN [nmod [case of] [amod flowering] plant]"
    gives: it; is a species of; flowering plant
  - tree: "[nsubj we/PRON] saw/VERB [obj Minister/PROPN/NER=B-ORG [nmod [case for/NER=I-ORG] Trade/PROPN/NER=I-ORG]]"
    never: we; saw Minister for; Trade
    gives: we; saw; Minister for Trade
