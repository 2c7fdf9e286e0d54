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
