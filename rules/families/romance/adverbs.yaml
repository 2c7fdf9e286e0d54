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

  - id: frequency-on-subject
    doc: Between a subject and its verb, "raras veces" belongs to the verb.
    match:
      noun: {via: appos|nmod, form: {in: idiom-nouns}, lacks: case}
      opener: {just-before: noun, via: amod|det, form: {in: idiom-openers}}
      verb: {to: noun, via: nsubj nmod* appos|nmod, after: noun}
    do:
      - attach: {node: noun, to: verb, as: obl}
      - attach: {node: opener, to: noun, as: amod}
    examples:
      - tree: "[nsubj Ada/PROPN [amod raras] [appos veces]] come/VERB [obj pan]"
        gives: Ada; raras veces come; pan

  - id: adverb-of-noun
    doc: '"Al parecer" and "tal vez" are adverbs too where they are drawn as an oblique.'
    match:
      noun: {via: obl, form: {in: idiom-nouns}, lacks: nmod|acl|conj|nummod}
      first: {from: noun, via: case|det|amod, side: left, form: {in: idiom-openers}}
      verb: {to: noun}
    unless:
      - earlier: {from: noun, via: case|det|amod, before: first}
      - noun: {has: {via: det, Poss: Yes}}
    all:
      others: {from: noun, via: case|det|amod, side: left}
    do:
      - relabel: {from: verb, to: noun, as: advmod}
      - relabel: {from: noun, to: first, as: fixed}
      - relabel: {from: noun, to: others, as: fixed}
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

  - id: share-as-adverb
    doc: '"En su mayoría" and "en gran parte" say how far the clause holds, and name no place.'
    match:
      noun:
        form: {in: share-nouns}
        via: obl
        has: [{via: case, word: {in: place-prepositions}}, det|amod]
        not: set-off
      verb: {to: noun}
    unless:
      - noun: {has: {via: nmod, has: {via: case, word: {in: genitive-prepositions}}}}
    all:
      phrases: {from: noun, via: nmod}
    do:
      - attach: {node: phrases, to: verb, as: obl}
      - relabel: {from: verb, to: noun, as: advmod}
      - mark: {noun: marker}
    examples:
      - tree: "[nsubj ellos/PRON] viven/VERB [obl [case en] [det su] mayoría [nmod [case en] Lima/PROPN]]"
        gives: ellos; viven en su mayoría en; Lima
      - tree: "[nsubj ellos/PRON] viven/VERB [obl [case en] [amod gran] parte [nmod [case de] Lima/PROPN]]"
        fires: no

  - id: adverb-as-adjective
    doc: '"El entonces ministro" is no minister now, and the word connects nothing.'
    match:
      adverb: {via: advmod, form: {in: privative-words}, previous: {via: det|case}}
      noun: {just-after: adverb, upos: NOUN, not: {from: adverb, via: any+}}
    do:
      - attach: {node: adverb, to: noun, as: amod}
      - move-dependents: {from: adverb, to: noun, via: det|case}
      - set: {adverb: {upos: ADJ}}
    examples:
      - tree: "[advmod [det el] entonces] [nsubj ministro] habló/VERB"
        gives: el entonces ministro; habló

  - id: not-only-round-verb
    doc: In "no vende solo pan, sino también sal" the verb parts the two words of "not only".
    stage: predicates
    after: not-only
    match:
      only: {via: advmod, word: {in: restrictors}, previous: {upos: [VERB, AUX]}}
      verb: {just-before: only}
      negator: {from: verb, via: advmod, is: negator, before: verb}
      but: {from: verb, via: "obj|obl|attr? conj cc", word: {in: corrective-conjunctions}}
    optional:
      already: {from: verb, via: advmod, just-before: negator, word: {in: hedges}}
    do:
      - mark: {negator: connective, only: connective, already: connective}
    examples:
      - tree: "[nsubj Ada/PROPN] [advmod no] vende/VERB [advmod solo] [obj pan [conj [cc sino] sal/NOUN]]"
        gives: [Ada; vende; pan, Ada; vende; sal]

  - id: adverb-before-predicate
    doc: In "está en parte bajo el agua" the second phrase is predicated, and the first is an adverb.
    before: adverbial-idiom
    match:
      noun: {form: {in: adverbial-nouns}, has: [cop, {via: case, word: {in: place-prepositions}}], lacks: det|amod}
      preposition: {just-after: noun, via: case, word: {not: {in: genitive-prepositions}}}
      phrase: {from: noun, via: nmod|obl, has: {via: case, same: preposition}}
    all:
      clausal: {from: noun, via: {not: case}, besides: phrase}
    do:
      - unlink: {from: noun, to: phrase}
      - move-heads: {from: noun, to: phrase}
      - attach: {node: clausal, to: phrase, as: "{clausal.label}"}
      - attach: {node: noun, to: phrase, as: obl}
    examples:
      - tree: "[nsubj Ica/PROPN] [cop está] [case en] parte/NOUN [nmod [case bajo] [det el] agua]"
        gives: Ica; está en parte bajo; el agua

  - id: given-time
    doc: Nobody gives anything "en un momento dado", and what follows belongs to the verb.
    match:
      participle: {form: {in: given-participles}, via: acl}
      noun: {to: participle, just-before: participle, is: time}
      verb: {to: noun, via: obl}
    all:
      phrases: {from: participle, via: obl}
    do:
      - relabel: {from: noun, to: participle, as: amod}
      - attach: {node: phrases, to: verb, as: obl}
    examples:
      - tree: >-
          [nsubj Bo/PROPN] cayó/VERB [obl [case en] [det un] momento [acl dado/VERB/VerbForm=Part [obl [case en]
          Ica/PROPN]]]
        never: un momento; dado en; Ica

  - id: phrase-of-rarity
    doc: What holds "en pocos casos" does not hold without those words.
    stage: polarity
    before: downward-complement
    match:
      few: {via: det|amod, side: left, any: [paucal, {form: {in: rarity-adjectives}}]}
      phrase: {to: few, Number: Plur, has: {via: case, word: {in: locating-prepositions}}, not: time}
      verb: {to: phrase, via: obl, is: predicate}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj Bo/PROPN] come/VERB [obj pan] [obl [case en] [amod contadas] ocasiones/Number=Plur]"
        gives: Bo; come; pan en contadas ocasiones
      - tree: "[nsubj Bo/PROPN] vende/VERB [obj pan] [obl [case en] [det pocos] pueblos/Number=Plur]"
        never: Bo; vende; pan
