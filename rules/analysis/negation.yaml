version: 1
doc: Which clauses are negated, and from which nothing may be left out.
tested-with: en/analysis
stage: polarity

rules:
  - id: correction
    doc: In "not coal but wood" the negation denies the first conjunct, and the clause holds of the second.
    match:
      verb: {is: predicate}
      first: {from: verb, via: obj|obl|attr|nsubj}
      second: {from: first, via: conj, has: {via: cc, word: {in: corrective-conjunctions}}}
      negator: {from: verb, via: advmod, is: negator, not: connective, shared: no, before: first}
    unless:
      - second: {has: {via: advmod, is: negator, not: connective}}
      - first: {has: {via: conj, before: second, has: {via: cc, word: {in: [disjunctions, negative-conjunctions]}}}}
    do:
      - attach: {node: negator, to: first, as: advmod}
    examples:
      - tree: "[nsubj it/PRON] burns/VERB [advmod not/PART] [obj coal [conj [cc but] wood/NOUN]]"
        marks: {burns: not negated, coal: excluded}
      - tree: "[nsubj it/PRON] burns/VERB [advmod not/PART] [obj coal [conj [cc but] [advmod not/PART] wood/NOUN]]"
        fires: no
      - tree: "[nsubj it/PRON] [advmod never] burns/VERB [obj coal [conj [cc or] oil/NOUN] [conj [cc but] wood/NOUN]]"
        fires: no

  - id: denied-conjunct
    doc: A conjunct with a negation of its own is ruled out.
    match:
      conjunct: {not: predicate, any: [{via: conj|appos}, {has: conj}], upos: {not: [ADJ, ADV]}}
      negator: {from: conjunct, via: advmod|cc, is: negator, not: connective, word: {not: {in: negative-conjunctions}}}
    any:
      - conjunct: {via: conj|appos}
      - second: {from: conjunct, via: conj, has: {via: cc, word: {in: corrective-conjunctions}}}
    do:
      - mark: {conjunct: excluded}
    examples:
      - tree: "[nsubj it/PRON] burns/VERB [obj wood [conj [punct ,] [advmod not/PART] coal/NOUN]]"
        marks: {coal: excluded, wood: not excluded}

  - id: negating-word
    doc: A "not", "never" or "nor" on a verb negates its clause.
    match:
      verb: {is: predicate}
      negator:
        from: verb
        via: advmod|aux|cc|mark
        not: connective
        any: [negator, {word: {in: negative-conjunctions}}]
    unless:
      # The word for "nor" may also be a plain adverb.
      - negator: {via: advmod, not: negator}
    do:
      - mark: {verb: [negated, downward], negator: marker}
    examples:
      - tree: "[nsubj cats] [advmod never] bark/VERB"
        marks: {bark: negated}
      - tree: "[nsubj Ada/PROPN] [cc weder] singt/VERB [conj [cc noch] tanzt/VERB]"
        marks: {tanzt: negated}
        tested-with: de/analysis
      - tree: "[nsubj Ada/PROPN] singt/VERB [advmod noch]"
        fires: no
        tested-with: de/analysis

  - id: negative-verb-form
    doc: So does the form of the verb, in languages that inflect for it.
    match:
      verb: {is: predicate, any: [{Polarity: Neg}, {Connegative: Yes}]}
    do:
      - mark: {verb: [negated, downward, marker]}
    examples:
      - tree: "[nsubj kedi] havlamaz/VERB/Polarity=Neg"
        marks: {havlamaz: negated}
      - tree: "[nsubj kissa] hauku/VERB/Connegative=Yes"
        marks: {hauku: negated}

  - id: negative-argument
    doc: A "no", "nobody" or "neither" in an argument negates the clause.
    match:
      verb: {is: predicate}
      argument: {from: verb, via: nsubj|obj|iobj|obl|attr|advmod, not: [excluded, predicate], is: negative-phrase}
    unless:
      # "Not surprisingly," comments on the clause.
      - argument: {via: advmod, side: left, not: negative-element, next: {form: ","}}
      # Who "sold it with no regret" did sell it.
      - argument: {via: obl, has: {via: case, word: {in: privative-prepositions}}}
      - argument: {via: obl, upos: NOUN, side: right, has: {via: case, word: {in: manner-prepositions}}}
        verb: {has: obj}
    all:
      negators: {from: argument, via: det|advmod|cc, is: negative-element}
    do:
      - mark: {verb: [negated, downward], negators: marker}
    examples:
      - tree: "[nsubj [det no] cat] barks/VERB"
        marks: {barks: negated}
      - tree: "[nsubj we/PRON] sold/VERB [obj maps] [obl [case with] [det no] regret]"
        marks: {sold: not negated}
        fires: no
      - tree: "[advmod [advmod not] surprisingly [punct ,]] [nsubj we/PRON] won/VERB"
        marks: {won: not negated}
        fires: no
      - tree: "[nsubj [nsubj who/PRON] [advmod never] pays/VERB] loses/VERB"
        marks: {loses: not negated}
        fires: no
      - tree: "[nsubj we/PRON] left/VERB [obl [case without] [det no] money]"
        fires: no
      - tree: "[nsubj Ada/PROPN] [cop is] nowhere/ADV"
        marks: {is: negated}
      - tree: "[nsubj it/PRON] [cop is] [advmod [advmod not] very] big/ADJ"
        marks: {is: negated}
      - tree: "[nsubj [det [advmod not] all] cats] swim/VERB"
        marks: {swim: negated}
      - tree: "[nsubj Ada/PROPN [conj [cc nor] Bo/PROPN]] sang/VERB"
        marks: {sang: negated}
      - tree: "[nsubj [det nessun/DET/PronType=Neg] gatto] nuota/VERB"
        marks: {nuota: negated}
      - tree: "[nsubj [det none] cats] swim/VERB"
        marks: {swim: negated}
      - tree: "[nsubj [cc weder] Ada/PROPN] singt/VERB"
        marks: {singt: negated}
        tested-with: de/analysis

  - id: downward-quantifier
    doc: After "few", "rarely" or an argument with "only", the clause holds only with all its modifiers.
    match:
      verb: {is: predicate, not: downward}
      word: {from: verb, via: nsubj|obj|advmod}
    any:
      - word: {is: paucal}
      - word: {has: {via: det|amod|advmod, is: paucal}}
      - word: {has: {via: nummod|det, has: {via: amod|advmod, any: [paucal, negator, {word: {in: universal-words}}]}}}
      - word: {via: advmod, word: {in: restrictors}, not: connective, next: {upos: ADP}}
      - word: {via: nsubj, has: {via: advmod|amod, word: {in: restrictors}, not: connective}}
      - word: {via: obj, lacks: nummod, has: {via: advmod, word: {in: restrictors}, not: connective}}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj [amod few] cats] swim/VERB"
        marks: {swim: [downward, not negated]}
      - tree: "[nsubj cats] [advmod rarely] swim/VERB"
        marks: {swim: downward}
      - tree: "[nsubj [nummod [advmod fewer] ten] cats] swim/VERB"
        marks: {swim: downward}
      - tree: "[nsubj [nummod [advmod not] ten] cats] swim/VERB"
        marks: {swim: downward}
      - tree: "[nsubj [nummod [advmod [case at] most] ten] cats] swim/VERB"
        marks: {swim: downward}
      - tree: "[nsubj cats] swim/VERB [advmod only] [obl [case in] May/PROPN]"
        marks: {swim: downward}
      - tree: "[nsubj [advmod only] cats] swim/VERB"
        marks: {swim: downward}
      - tree: "[nsubj cats] eat/VERB [obj [advmod only] fish]"
        marks: {eat: downward}

  - id: exception
    doc: The phrase after "except" takes back part of the claim, as does an opening one with "only".
    match:
      verb: {is: predicate}
      phrase: {from: verb, via: obl}
    any:
      - preposition: {from: phrase, via: case, word: {in: exceptive-prepositions}}
      - phrase: {side: left}
        only: {from: phrase, via: "case? advmod", word: {in: restrictors}, not: connective}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj shops] open/VERB [advmod daily] [obl [case except] Sunday/PROPN]"
        marks: {open: downward}
      - tree: "[obl [advmod only] [case in] May/PROPN] [nsubj cats] swim/VERB"
        marks: {swim: downward}

  - id: prevented-clause
    doc: Who "stops it from spreading" does not stop it.
    match:
      verb: {has: obj, lemma: {in: [avoidance-words, two-complement-verbs, role-verbs]}}
      clause: {from: verb, via: advcl, side: right, is: non-finite, has: mark, not: [infinitive, set-off]}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj we/PRON] stop/VERB [obj fires] [advcl [mark from] spreading/VERB/VerbForm=Ger]"
        marks: {stop: downward}

  - id: downward-complement
    doc: The infinitive after a negated verb, or after "fail" or "refuse", is as if negated itself.
    match:
      governor: {is: predicate, any: [downward, {marks: {sense: {in: [avoidance-words, denial-words]}}}]}
      verb: {from: governor, via: xcomp xcomp|conj*, is: predicate}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj we/PRON] failed/VERB/fail [xcomp [mark to/PART] win]"
        marks: {win: downward}
      - tree: "[nsubj we/PRON] [advmod never] tried/VERB [xcomp [mark to/PART] win]"
        marks: {win: downward}

patterns:
  negative-phrase:
    doc: A phrase that negates its clause, as "nobody" or "no cat".
    public: yes
    any:
      - {upos: [PRON, DET, NOUN], is: negative, lacks: det}
      - {upos: ADV, via: attr, is: negator}
      - has: {via: det|advmod|cc, is: negative-element}
      - {via: attr, has: {via: advmod, has: {via: advmod, is: negator, not: connective}}}
      - has: {via: case|det, has: {via: advmod, is: negative-element}}
      - has: {via: conj, has: {via: cc, word: {in: negative-conjunctions}}}
  negative-element:
    doc: A word that makes its phrase negative.
    any: [negative, negator, {via: cc, word: {in: negative-conjunctions}}]
    not: connective
  paucal:
    doc: Not "a few" or "the few", which say that there are some.
    word: {in: downward-words}
    lacks: det
    not: {previous: {upos: DET}}

examples:
  - tree: "Ada/PROPN [conj [cc noch] Bo/PROPN]"
    marks: {noch: negative-element}
    tested-with: de/analysis
  - tree: "nobody/PRON"
    marks: {nobody: negative-phrase}
