version: 1
doc: Adverbs of several words.
tested-with: es/facts
stage: repair

rules:
  - id: idiom-as-adverb
    doc: Before a main verb, "al parecer" is no preposition.
    match:
      noun: {via: fixed, form: {in: idiom-nouns}}
      first: {to: noun, form: {in: idiom-openers}, lacks: {via: fixed, after: noun}}
      verb: {to: first, via: mark|case, is: clausal}
    do:
      - relabel: {from: verb, to: first, as: advmod}
    examples:
      - tree: "[case Al [fixed parecer/NOUN]] [nsubj Ada/PROPN] canta/VERB"
        gives: Ada; Al parecer canta [attribution]

  - id: adverb-of-time-as-conjunction
    doc: Some treebanks take the "cuando" of an adverbial clause for an adverb.
    match:
      adverb: {via: advmod, side: left, form: {in: temporal-markers}, is: {form: {in: relative-adverbs}}}
      clause: {to: adverb, is: {via: advcl}}
    do:
      - relabel: {from: clause, to: adverb, as: mark}
    examples:
      - tree: "[nsubj Ada/PROPN] salió/VERB [advcl [advmod cuando] llovió]"
        edges: llovió -mark-> cuando

  - id: whole-adverb
    doc: The first word takes the form of the whole, so that a lexicon can list "tal vez" or "sans doute".
    match:
      word: {via: fixed}
      adverb: {to: word, is: {via: advmod}}
    do:
      - set: {adverb: {form: "{adverb.form} {word.form}"}}
    examples:
      - tree: "[advmod tal [fixed vez/NOUN]] [nsubj Ada/PROPN] canta/VERB"
        marks: {canta: modality=possible}

  - id: adverb-of-noun
    doc: So does the noun of "al parecer" or "tal vez", where it is drawn as an oblique.
    match:
      noun: {via: obl, form: {in: idiom-nouns}, lacks: nmod|acl|conj|nummod}
      first: {from: noun, via: case|det|amod, side: left}
      verb: {to: noun}
    unless:
      - earlier: {from: noun, via: case|det|amod, before: first}
      - noun: {has: {via: det, Poss: Yes}}
      - first: {form: {not: {in: idiom-openers}}}
    do:
      - relabel: {from: verb, to: noun, as: advmod}
      - set: {noun: {form: "{first.form} {noun.form}"}}
      - mark: {noun: marker}
    examples:
      - tree: "[obl [case A] [det el] parecer] [nsubj Ada/PROPN] canta/VERB"
        gives: Ada; A el parecer canta [attribution]
      - tree: "[obl [case De] [det tal] parecer] [cop es] Ada/PROPN"
        fires: no
      - tree: "[obl [case A] [det su/DET/Poss=Yes] vez] [nsubj Ada/PROPN] canta/VERB"
        fires: no
      - tree: "[obl [det Esta] vez] [nsubj Ada/PROPN] canta/VERB"
        fires: no
