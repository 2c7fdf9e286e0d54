version: 1
doc: What German noun phrases presuppose.
tested-with: de/facts

lexicons:
  copulas: {Sing: ist, Plur: sind}

spans:
  grading:
    doc: The adverbs of a participle.
    words: none
    take: {via: advmod, not: linking-adverb}
    then: subtree

add-to-rules:
  name-after-description:
    unless:
      - {name: {entity: person, is: non-restrictive}, description: {has: case, not: classifying-noun}}
      - name: {not: non-restrictive}
        description: {not: classifying-noun}
        unless:
          - {name: {entity: person}, description: {entity: absent}}
      - description: {has: conj}
    examples:
      - tree: >-
          [nsubj er/PRON] fiel/VERB [obl [case in] [det der/DET/der] Pause [appos [punct ,] Berg/PROPN/entity=person]]
        fires: no
      - tree: "[nsubj [det die] Stadt [appos Bremen/PROPN]] wächst/VERB"
        gives: Bremen; ist; die Stadt
      - tree: "[nsubj [det der] Oberst [appos Berg/PROPN/entity=person]] schweigt/VERB"
        gives: Berg; ist; der Oberst
      - tree: "[nsubj [det die] Universität [appos Bremen/PROPN]] wächst/VERB"
        fires: no
      - tree: "[nsubj Präsident [appos Berg/PROPN] [conj [cc und] [det der] Rat/NOUN]] streiten/VERB"
        fires: no

  possessive:
    doc: The name loses the -s of its genitive.
    match:
      last: {from: owner, via: "flat?", lacks: flat}
      thing: {not: [{Case: Gen}, {Case: Dat, Number: Plur}]}
    emit:
      subject: [{argument: owner, without: last}, {word: last, spelt: "{last.lemma}"}]
    examples:
      - tree: "[nsubj [nmod Adas/PROPN/Ada] Flugzeug] landete/VERB"
        gives: Ada; hat; Flugzeug

rules:
  - id: genitive-possessor
    doc: A name in the genitive has the kin, staff or belongings that it stands beside, before them or after.
    stage: descriptions
    before: implicit-verbs
    match:
      owner: {via: {exactly: nmod}, upos: PROPN, Case: Gen, lacks: case|det|conj, not: distributive}
      thing: {to: owner, via: nmod, lemma: {in: owned-nouns}, is: referring, not: ranked}
    do:
      - link: {from: owner, to: thing, as: owns}
    examples:
      - tree: "[nsubj [det die] Küste [nmod Chiles/PROPN/Chile/Case=Gen]] bebte/VERB"
        gives: Chile; hat; Küste

  - id: participial-attribute
    doc: A participle before a definite noun is a clause turned round, as in "die von Ada gebaute Brücke".
    match:
      phrase: {via: obl|nmod, side: left, has: case}
      participle:
        to: phrase
        via: obl|nmod
        upos: ADJ
        VerbForm: Part
        lemma: {not: {regex: ".*nd"}}
        word: {not: {in: privative-words}}
      noun: {to: participle, via: amod, upos: NOUN, Number: present, is: [definite, referring], not: ranked}
    any:
      - phrase: {has: {via: case, lemma: [von, durch, aus]}}
      - phrase: {any: [{upos: PROPN}, time]}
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
      - tree: >-
          [det die/DET/der] [amod [obl [case von] Ada/PROPN] [advmod nie] gebaute/ADJ/gebaut] Brücke/NOUN/Number=Sing
        fires: no
      - tree: >-
          [det die/DET/der] [amod [obl [case von] Ada/PROPN] [advmod angeblich] gebaute/ADJ/gebaut]
          Brücke/NOUN/Number=Sing
        fires: no
      - tree: >-
          [det die/DET/der] [amod [obl [case von] Ada/PROPN] gebaute/ADJ/gebaut [conj [cc oder] gekaufte/ADJ]]
          Brücke/NOUN/Number=Sing
        fires: no
      - tree: "[det die/DET/der] [amod [obl [case aus] Holz] gebaute/ADJ/gebaut] Brücke/NOUN/Number=Sing"
        gives: die Brücke; ist gebaut; aus Holz
      - tree: "[det die/DET/der] [amod [obl [case in] Rom/PROPN] gebaute/ADJ/gebaut] Brücke/NOUN/Number=Sing"
        gives: die Brücke; ist gebaut; in Rom
      - tree: "[det die/DET/der] [amod [obl [case im] Mai] gebaute/ADJ/gebaut] Brücke/NOUN/Number=Sing"
        gives: die Brücke; ist gebaut; im Mai
