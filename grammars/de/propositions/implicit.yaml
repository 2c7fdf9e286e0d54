version: 1
doc: What German noun phrases presuppose.
tested-with: de/facts

lexicons:
  copulas: {Sing: ist, Plur: sind}
  past-passives: {Sing: wurde, Plur: wurden}
  present-passives: {Sing: wird, Plur: werden}
  state-participles: [umgeben, geprägt, betroffen, bewohnt, bedeckt, begeistert, überzeugt, bedroht, gekennzeichnet,
    umrahmt, gesäumt, durchzogen, inspiriert, geplant, vorgesehen, entfernt, getrennt, geplagt, besetzt, bestimmt,
    gelegen, beteiligt, bekannt, verheiratet, benannt, ausgestattet, verbunden, gefolgt]
  lasting-participles: [betrieben, geführt, geleitet, genutzt, verwendet, kontrolliert, regiert, unterstützt,
    verwaltet, dominiert, beherrscht, angeboten, vertreten, finanziert, getragen, gefordert, erwartet, diskutiert,
    bevorzugt, benötigt]
  # Their perfect has "sein", so they have no passive.
  active-participles: [erschienen, entstanden, gestorben, verstorben, erfolgt, gefallen, eingetreten, ausgebrochen,
    fehlgeschlagen, gescheitert, geflohen, gekommen, gewachsen, gestiegen, gesunken]

marks:
  helper: The verb that makes a clause of a participle before a noun.

patterns:
  participle-with-phrase:
    doc: A past participle before a noun, with a phrase before it.
    match:
      participle: {via: amod, upos: ADJ, VerbForm: Part, lemma: {not: {regex: ".*nd"}}}
      phrase: {from: participle, via: obl|nmod, side: left, has: case}
      noun: {to: participle, via: amod, upos: NOUN, Number: present}
  participle-after-noun:
    doc: A participle after a noun, with a phrase and no auxiliary.
    match:
      participle: {via: acl, upos: VERB, VerbForm: Part, lacks: aux|mark|obj, has: obl}
      noun: {from: participle, via: nsubj ref, Number: present}
      any: [{participle: {is: set-off}}, {noun: {via: root}}]

add-to-patterns:
  definite: {or: {upos: NOUN, lacks: det, has: {via: appos, entity: person, not: set-off}}}
  descriptive-noun: {or: {form: [einer, eine, eines], has: nmod, under: {via: appos, is: {via: nsubj}}}}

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
          - {name: {entity: person}, description: {entity: absent, not: {under: {via: nmod, is: office}}}}
          - name: {entity: [organisation, other]}
            description: {entity: absent, is: definite, word: {not: {in: [named-things, time-nouns]}}}
      - description: {has: conj}
      - {name: {not: non-restrictive}, description: {has: {via: det, lemma: ein}}}
      - description: {has: {form: [dessen, deren]}}
    examples:
      - tree: >-
          [nsubj er/PRON] fiel/VERB [obl [case in] [det der/DET/der] Pause [appos [punct ,] Berg/PROPN/entity=person]]
        fires: no
      - tree: "[nsubj [det die] Stadt [appos Bremen/PROPN]] wächst/VERB"
        gives: Bremen; ist; die Stadt
      - tree: "[nsubj [det der] Oberst [appos Berg/PROPN/entity=person]] schweigt/VERB"
        gives: Berg; ist; der Oberst
      - tree: "[nsubj [det der/DET/der] Täufling [appos Berg/PROPN/entity=person]] schweigt/VERB"
        gives: Berg; ist; der Täufling
      - tree: "[nsubj [det der/DET/der] Vermieter [appos Vonau/PROPN/entity=organisation]] schweigt/VERB"
        gives: Vonau; ist; der Vermieter
      - tree: "[nsubj [det die] Universität [appos Bremen/PROPN]] wächst/VERB"
        fires: no
      - tree: "[nsubj Präsident [appos Berg/PROPN] [conj [cc und] [det der] Rat/NOUN]] streiten/VERB"
        fires: no
      - {tree: "[det einem/DET/ein] Angriff/NOUN [appos Berg/PROPN/entity=person]", fires: no}
      - {tree: "[det deren] Sohn/NOUN [appos Berg/PROPN/entity=person]", fires: no}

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
  - id: name-after-kind
    doc: Whatever follows "die Gemeinde Au", the name is that of the noun before it.
    stage: descriptions
    after: name-after-description
    match:
      name: {via: appos, upos: PROPN, lacks: case|conj|det|described-as, not: [non-restrictive, distributive, time]}
      noun:
        to: name
        via: appos
        is: [referring, descriptive-noun, classifying-noun]
        Number: Sing
        entity: absent
        lacks: nummod
    unless:
      - rest: {from: noun, via: nmod|appos, after: name, lacks: case, not: set-off}
      - nearer: {after: noun, before: name, not: {upos: PUNCT}}
    do:
      - link: {from: name, to: noun, as: described-as}
    examples:
      - tree: "[det die/DET/der] Gemeinde/NOUN/Number=Sing [appos Au/PROPN] [nmod [case in] Tirol/PROPN]"
        gives: Au; ist; die Gemeinde
      - tree: >-
          [det die/DET/der] Gemeinde/NOUN/Number=Sing [appos [punct „] Au/PROPN [punct “]] [nmod [case in] Tirol/PROPN]
        gives: Au; ist; die Gemeinde
      - tree: "[det die/DET/der] Familie/NOUN/Number=Sing [appos Berg/PROPN/entity=person] [nmod [case in] Au/PROPN]"
        fires: no
      - tree: "[det die/DET/der] Zeitschrift/NOUN/Number=Sing [appos Bild/PROPN] [nmod [det der] Frau]"
        fires: no
      - tree: "[det die/DET/der] Gemeinde/NOUN/Number=Sing [nmod [case am] Berg] [appos Au/PROPN]"
        fires: no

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

  - id: helper-of-participle
    doc: Such a participle names a state, as "aus Holz gebaut" does.
    stage: descriptions
    use: participle-with-phrase
    do:
      - set: {participle: {helper: "{copulas[noun.Number]}"}}
    examples:
      - tree: "[det die/DET/der] [amod [obl [case aus] Holz] gebaute/ADJ/gebaut] Brücke/NOUN/Number=Sing"
        gives: die Brücke; ist gebaut; aus Holz

  - id: helper-of-deed
    doc: With its agent or its time it names what was done.
    stage: descriptions
    use: participle-with-phrase
    match:
      phrase: {any: [time, {has: {via: case, lemma: [von, durch]}}]}
      participle: {lemma: {not: {in: [state-participles, active-participles]}}}
    do:
      - set: {participle: {helper: "{past-passives[noun.Number]}"}}
    examples:
      - tree: "[det die/DET/der] [amod [obl [case von] Ada/PROPN] gebaute/ADJ/gebaut] Brücke/NOUN/Number=Sing"
        gives: die Brücke; wurde gebaut; von Ada
      - tree: "[det die/DET/der] [amod [obl [case im] Mai] gebaute/ADJ/gebaut] Brücke/NOUN/Number=Sing"
        gives: die Brücke; wurde gebaut; im Mai

  - id: helper-of-lasting-deed
    doc: Or what is still being done.
    stage: descriptions
    match:
      participle: {marks: {helper: [wurde, wurden]}, lemma: {in: lasting-participles}}
      noun: {to: participle, via: amod}
    unless:
      - verb: {to: noun, via: any+, is: past}
    do:
      - set: {participle: {helper: "{present-passives[noun.Number]}"}}
    examples:
      - tree: "[det die/DET/der] [amod [obl [case von] Ada/PROPN] geführte/ADJ/geführt] Bank/NOUN/Number=Sing"
        gives: die Bank; wird geführt; von Ada
      - tree: >-
          [nsubj [det die/DET/der] [amod [obl [case von] Ada/PROPN] geführte/ADJ/geführt] Bank/NOUN/Number=Sing]
          wuchs/VERB/Tense=Past|VerbForm=Fin
        fires: no

  - id: helper-of-reduced-clause
    doc: In "der Roman, gedruckt in Bern," the participle needs such a verb too.
    stage: descriptions
    use: participle-after-noun
    do:
      - set: {participle: {helper: "{past-passives[noun.Number]}"}}
    examples:
      - tree: "[det der] Roman/NOUN/Number=Sing [acl [punct ,] gedruckt/VERB/VerbForm=Part [obl [case in] Bern/PROPN]]"
        gives: der Roman; wurde gedruckt; in Bern

  - id: helper-of-reduced-state
    doc: Some participles take "sein".
    stage: descriptions
    use: participle-after-noun
    match:
      participle: {word: {in: [state-participles, active-participles]}}
    do:
      - set: {participle: {helper: "{copulas[noun.Number]}"}}
    examples:
      - tree: "[det der] Ort/NOUN/Number=Sing [acl [punct ,] gelegen/VERB/VerbForm=Part [obl [case am] See]]"
        gives: der Ort; ist gelegen; am See

  - id: added-helper
    doc: It becomes the clause's auxiliary.
    stage: descriptions
    match:
      participle: {is: helper, upos: VERB}
    do:
      - add: {node: auxiliary, form: "{participle.helper}", upos: AUX, before: participle}
      - set: {auxiliary: {VerbForm: Fin}}
      - link: {from: participle, to: auxiliary, as: aux}
    examples:
      - tree: "[det das] Haus/NOUN/Number=Sing [acl [punct ,] erbaut/VERB/VerbForm=Part [obl 1990/NUM]]"
        gives: das Haus; wurde erbaut; 1990

  - id: participial-attribute
    doc: A participle before a definite noun is a clause turned round, as in "die von Ada gebaute Brücke".
    use: participle-with-phrase
    match:
      participle: {word: {not: {in: privative-words}}}
      noun: {is: [definite, referring], not: ranked}
    any:
      - phrase: {has: {via: case, lemma: [von, durch, aus]}}
      - {phrase: {any: [{upos: PROPN}, time]}, noun: {Number: Sing}}
    unless:
      - word: {from: participle, via: any+, any: [negative-element, {word: {in: [hearsay-words, hedges]}}]}
      - participle: {has: conj}
    emit:
      subject: {antecedent: noun, without: participle}
      relation: ["{participle.helper}", {grading: participle}, {word: participle, spelt: "{participle.lemma}"}]
      lemma: ["{participle.lemma} sein", {preposition: phrase}]
      object: {marked-argument: phrase}
      implicit: yes
    examples:
      - tree: "[det die/DET/der] [amod [obl [case von] Ada/PROPN] gebaute/ADJ/gebaut] Brücke/NOUN/Number=Sing"
        gives: die Brücke; wurde gebaut; von Ada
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
        gives: die Brücke; wurde gebaut; im Mai

  - id: dated-participle
    doc: A year before such a participle says when it happened, as in "die 1834 gegründete Schule".
    match:
      year: {via: obl|nmod|advmod|nummod, side: left, is: year, lacks: any}
      participle: {to: year, upos: ADJ, VerbForm: Part, lemma: {not: {regex: ".*nd"}}}
      noun: {to: participle, via: amod, upos: NOUN, Number: present, is: referring, not: ranked}
    unless:
      - participle: {word: {in: [privative-words, active-participles]}}
      - participle: {has: {via: conj|advmod, besides: year}}
    emit:
      subject: {antecedent: noun, without: participle}
      relation: ["{past-passives[noun.Number]}", {word: participle, spelt: "{participle.lemma}"}]
      lemma: "{participle.lemma} werden"
      object: {word: year}
      implicit: yes
    examples:
      - tree: "[det die/DET/der] [amod [obl 1834/NUM] gebaute/ADJ/gebaut] Brücke/NOUN/Number=Sing"
        gives: die Brücke; wurde gebaut; 1834
      - {tree: "[det die/DET/der] [amod [obl 1834/NUM] geplante/ADJ/geplant] Brücke/NOUN/Number=Sing", fires: no}
      - tree: "[det die/DET/der] [amod [obl 1834/NUM] [advmod fast] gebaute/ADJ/gebaut] Brücke/NOUN/Number=Sing"
        fires: no

examples:
  - tree: >-
      [nsubj [det die] Brücke/Number=Sing [acl [punct ,] gebaut/VerbForm=Part [obl [case von] Ada/PROPN] [punct ,]]]
      wankt/VERB
    gives: die Brücke; wurde gebaut; von Ada
  - tree: "[det eine] Brücke/NOUN/Number=Sing [acl gebaut/VerbForm=Part [obl [case von] Ada/PROPN]]"
    gives: eine Brücke; wurde gebaut; von Ada
  - tree: "[nsubj Nachbar [appos Berg/PROPN/entity=person]] schweigt/VERB"
    marks: {Nachbar: definite}
  - tree: "[nsubj Berg/PROPN [appos [punct ,] einer/PRON [nmod [det der] Gründer] [punct ,]]] schweigt/VERB"
    gives: Berg; ist; einer der Gründer
