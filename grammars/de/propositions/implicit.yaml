version: 1
doc: What German noun phrases presuppose.
tested-with: de/facts

spans:
  grading:
    words: none
    take: {via: advmod, not: linking-adverb}
    then: subtree

rules:
  - id: possessive
    replaces: yes
    doc: A name in the genitive has what it stands beside. A superlative or an action in "-ung" is not had.
    match:
      owner: {via: nmod, upos: PROPN, lacks: case|det|conj, not: distributive}
      last: {from: owner, via: "flat?", form: {regex: ".+s"}, lacks: flat}
      thing: {to: owner, via: nmod, upos: NOUN, is: referring, not: ranked, form: {not: {regex: ".*ung(en)?"}}}
    any:
      - owner: {via: "nmod:poss"}
      - last: {Case: Gen}
    unless:
      - thing: {any: [{word: {in: [content-nouns, quantity-nouns, circumstance-nouns]}}, {has: {via: acl, has: mark}}]}
      - thing: {any: [{Case: Gen}, {Case: Dat, Number: Plur}]}  # its ending would be wrong
    emit:
      subject: [{argument: owner, without: last}, {word: last, spelt: "{last.lemma}"}]
      relation: "{added-words[has]}"
      lemma: "{added-lemmas[has]}"
      object: {possession: thing}
      implicit: yes
    examples:
      - tree: "[nsubj [nmod Adas/PROPN/Ada] Flugzeug] landete/VERB"
        gives: Ada; hat; Flugzeug
      - tree: "[nsubj [det die] Küste [nmod Chiles/PROPN/Chile/Case=Gen]] bebte/VERB"
        gives: Chile; hat; Küste

  - id: participial-attribute
    doc: A participle before a definite noun is a clause turned round, as in "die von Ada gebaute Brücke".
    match:
      phrase: {via: obl|nmod, side: left, has: case}
      participle: {to: phrase, via: obl|nmod, upos: ADJ, VerbForm: Part, word: {not: {in: privative-words}}}
      noun: {to: participle, via: amod, upos: NOUN, Number: present, is: [definite, referring], not: ranked}
    unless:
      - word: {from: participle, via: any+, any: [negative-element, {word: {in: [hearsay-words, hedges]}}]}
      - participle: {has: conj}
    emit:
      subject: {antecedent: noun, without: participle}
      relation: ["{copulas[noun.Number]}", {grading: participle}, {word: participle, spelt: "{participle.lemma}"}]
      lemma: ["{participle.lemma} sein", {preposition: phrase}]
      object: {marked-argument: phrase}
      implicit: yes
    examples:
      - tree: "[det die/DET/der] [amod [obl [case von] Ada/PROPN] gebaute/ADJ/gebaut] Brücke/NOUN/Number=Sing"
        gives: die Brücke; ist gebaut; von Ada
