version: 1
doc: >
  The polarity of each word in a verb's arguments. Every operator reverses or blocks what is in its scope, so two
  reversals give upward again. A clause inside a phrase is a scope of its own.
tested-with: en/stanford-entailed
stage: phrase-polarity

lexicons:
  reversed: {"": down, down: "", flat: flat}
  negative-prepositions: []  # without
  comparative-markers: []  # than
  free-choice-words: []  # any
  existential-determiners: []  # some

patterns:
  with-inner-words:
    match:
      noun: {not: predicate}
      all:
        inner: {from: noun, via: nmod|amod|advmod|obl|appos|conj|compound|nummod|det+, shared: no, not: predicate}

rules:
  - id: polarity-of-clause
    doc: A clause hands its polarity to its complements. A denied one does not say which way its subject goes.
    match:
      verb: {is: [predicate, polarity]}
    all:
      inner:
        from: verb
        via: obj|iobj|obl|attr|advmod nmod|amod|advmod|obl|appos|conj|compound|nummod|det*
        not: predicate
        marks: {polarity: absent}
      subjects: {from: verb, via: "nsubj ref? nmod|amod|advmod|obl|appos|conj|compound|nummod|det*", not: predicate}
    do:
      - set: {inner: {polarity: "{verb.polarity}"}, subjects: {polarity: flat}}
    examples:
      - tree: "[nsubj cats] [advmod never] eat/VERB [obj [amod raw] fish]"
        marks: {fish: polarity=down, raw: polarity=down, cats: polarity=flat}

  - id: shared-with-blocked-clause
    doc: A phrase that serves a second clause is not turned upward again by a reversal in one of them.
    match:
      verb: {is: [predicate, polarity]}
      noun:
        from: verb
        via: "obj|iobj|obl|attr ref?"
        any: [{under: {via: obj|iobj|obl|attr, besides: verb}}, {via: ref}]
    use: with-inner-words
    do:
      - set: {noun: {polarity: flat}, inner: {polarity: flat}}
    examples:
      - tree: "[det the] [amod old] map/NOUN [acl:relcl [nsubj we/PRON] [advmod never] sold]"
        marks: {map: polarity=flat}
      - tree: "[nsubj we/PRON] [advmod never] buy/VERB [conj [cc or] sell/VERB [obj [amod old] maps]]"
        marks: {maps: polarity=flat}
      - tree: "[det the] [amod old] map/NOUN [acl:relcl [obj that/PRON] [nsubj we/PRON] [advmod never] sold]"
        marks: {map: polarity=flat}

  - id: reversing-phrase
    doc: The noun after "all", "every" or "without". "No" and "few" have reversed their whole clause.
    match:
      noun: {}
      operator:
        from: noun
        via: det|amod|case
        any: [{PronType: Tot}, {word: {in: [universal-words, negative-prepositions]}}]
    use: with-inner-words
    do:
      - set: {noun: {polarity: "{reversed[noun.polarity]}"}, inner: {polarity: "{reversed[inner.polarity]}"}}
    examples:
      - tree: "[nsubj [det all] [amod young] rabbits] drink/VERB [obj [amod fresh] milk]"
        marks: {rabbits: polarity=down, milk: not polarity}
      - tree: "[nsubj we/PRON] [advmod never] fly/VERB [obl [case without] [amod valid] papers]"
        marks: {papers: not polarity}
        gives: [we; never fly without; valid papers, we; never fly without; papers]
      - tree: "[nsubj [det sundry/PronType=Tot] [amod young] rabbits] drank/VERB/Tense=Past"
        marks: {rabbits: polarity=down}

  - id: blocking-phrase
    doc: >
      With a number, a superlative, "only", "former" or "any", or as the name of a kind, a wider noun would speak of
      other things.
    use: with-inner-words
    any:
      - noun:
          any:
            - numeral-phrase
            - ranked
            - negative-phrase
            - {word: {in: quantity-nouns}}
            - {upos: [PRON, DET], is: quantifier}
      - word:
          from: noun
          via: det|amod|advmod|case
          word: {in: [privative-words, restrictors, downward-words, free-choice-words, exceptive-prepositions]}
      - verb: {to: noun, via: nsubj, not: past}
        noun: {upos: NOUN, not: [definite, quantified], lacks: {via: det, word: {in: existential-determiners}}}
      - verb: {to: noun, via: obj|obl|nsubj:pass, marks: {sense: {in: [avoidance-words, denial-words, attitude-verbs]}}}
      - {than: {from: noun, via: case|mark, word: {in: comparative-markers}}}
    do:
      - set: {noun: {polarity: flat}, inner: {polarity: flat}}
    examples:
      - tree: "[nsubj we/PRON] saw/VERB [obj [det the] [amod first] [amod red] car]"
        marks: {car: polarity=flat}
      - tree: "[nsubj [amod young] rabbits] drink/VERB [obj milk]"
        never: rabbits; drink; milk
      - tree: "[nsubj we/PRON] saw/VERB [obj [nummod three] [amod red] cars]"
        marks: {cars: polarity=flat}
      - tree: "[nsubj we/PRON] saw/VERB [obj [det no] [amod red] cars]"
        marks: {cars: polarity=flat}
      - tree: "[nsubj we/PRON] saw/VERB [obj lots/NOUN/lot [nmod [case of] [amod red] cars]]"
        marks: {cars: polarity=flat}
      - tree: "[nsubj we/PRON] saw/VERB [obj all/DET [nmod [case of] [det the] [amod red] cars]]"
        marks: {cars: polarity=flat}
      - tree: "[nsubj we/PRON] met/VERB [obj [det a] [amod former] [amod Swiss] banker]"
        marks: {banker: polarity=flat}
      - tree: "[nsubj we/PRON] avoid/VERB [obj [amod raw] fish]"
        marks: {fish: polarity=flat}
      - tree: "[nsubj Ada/PROPN] runs/VERB [advmod faster [obl [mark than] [amod old] dogs]]"
        marks: {dogs: polarity=flat}
