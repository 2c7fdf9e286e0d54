version: 1
doc: >
  Not every treebank gives its negators a feature. Until a language lists them, nothing is left out of a clause that
  may be negated or taken back.
tested-with: universal/facts
stage: polarity

patterns:
  featureless:
    doc: A function word of which no feature says what it is.
    Polarity: absent
    PronType: absent
    Degree: absent
    Definite: absent
    Poss: absent
    Reflex: absent
    Person: absent
    VerbForm: absent
    Tense: absent
    Mood: absent

rules:
  - id: possible-negator
    doc: Any adverb or particle may mean "not". It stays in the relation and in its lemma.
    while-empty: negators
    after: negating-word
    match:
      adverb: {via: advmod, upos: [ADV, PART], is: featureless, lacks: obl|nmod|advcl|ccomp|advmod}
      verb: {to: adverb, is: predicate}
    do:
      - mark: {verb: downward, adverb: marker}
      - set: {verb: {lemma: "{adverb.lemma} {verb.lemma}"}}
    examples:
      - tree: "[advmod لم/PART] يزر/VERB [nsubj علي/PROPN] [obj روما/PROPN] [obl [case في] مايو]"
        gives: علي; لم يزر; روما في مايو
      - tree: "[nsubj Ada/PROPN] seldi/VERB/selja [advmod ekki] [obj húsið] [obl [case í] maí]"
        gives: {reads: Ada; seldi ekki; húsið í maí, lemma: ekki selja}

  - id: possible-negative-word
    doc: So may an auxiliary, and any determiner or pronoun may mean "no" or "nobody".
    while-empty: negators
    after: negating-word
    match:
      word: {upos: [AUX, DET, PRON], is: featureless}
      verb: {to: word, via: "nsubj|obj|iobj|obl|attr? det|aux?", is: predicate}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj Ada/PROPN] seldi/VERB [obj [det engin] hús] [obl [case í] maí]"
        gives: Ada; seldi; engin hús í maí

  - id: possible-exception
    doc: After "all", a phrase that is set off may take back part of the claim.
    after: exception
    match:
      phrase: {via: obl, side: right, is: set-off}
      verb: {to: phrase, has: {via: nsubj|obj, is: quantified}}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj [det tutti/DET/PronType=Tot] medici] hanno/VERB [obj armi] [obl [punct ,] [case tranne] me/PRON]"
        gives: tutti medici; hanno; armi tranne me
