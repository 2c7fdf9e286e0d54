version: 1
doc: >
  What must stay true when a sentence is changed; `oie-rules test --properties` tries it on generated trees.
  The words here belong to no language, so a grammar has only tags and features to go by.
include: rules/analysis/lexicons

patterns:
  main-clause:
    doc: The facts of the clause are those whose relation holds its verb or its copula.
    match:
      clause: {via: root, any: [{upos: VERB}, {has: cop}],
        lacks: ["mark|nsubj:outer|csubj:outer", {via: nsubj|obj, upos: PUNCT}]}
      all:
        verbs: {from: clause, via: "cop?", upos: [VERB, AUX]}
  joinable-clause:
    doc: A main clause that says the same with another before or after it.
    match:
      clause: {has: nsubj}
      unless:
        # After "she said that it landed", a joined clause may be part of what she said.
        - report: {from: clause, via: "advmod? ccomp"}
        - report: {from: clause, via: "obl? acl|xcomp", has: {via: mark, word: {in: complementisers}}}
        - clause: {word: {in: [speech-words, belief-words]}, has: advcl|parataxis|dep}
        - clause: {any: [{VerbForm: Inf}, {Connegative: Yes}], lacks: aux}  # it would lean on the clause before it
        # A phrase before the subject describes it only at the start of a sentence.
        - description: {from: clause, via: obl|advcl|dep|dislocated, upos: [NOUN, PROPN], side: left, lacks: case|mark}
        - description: {from: clause, via: nsubj, has: [det, nmod, appos]}
        - colon: {form: ":", next: {upos: PUNCT}}  # it opens a quotation, which would go on
        - sign: {form: ["?", ";"]}  # how far these reach depends on what stands around them
        # The verb would keep its capital after the "and", where that marks a title.
        - capital: {upos: VERB, form: {regex: '\p{Lu}.*'}}

laws:
  negation:
    doc: Negating a clause never leaves its positive fact asserted.
    use: main-clause
    match:
      unless:
        # "Not only" negates nothing, and a second negation may cancel the first.
        - adverb: {from: clause, via: "any? any", word: {in: [restrictors, negators]}}
        # With a preposition before it, a copula heads no main clause.
        - copula: {from: clause, via: cop}
          preposition: {from: clause, via: case, before: copula}
        # "Not coal but wood" is a correction, which says that the clause holds of wood.
        - but: {via: cc, word: {in: corrective-conjunctions}, not: {under: {is: {via: conj}, has: nsubj}}}
    becomes: "[advmod NOT/PART/NOT/Polarity=Neg] WORD"
    expect: negated
  condition:
    doc: A clause under "if" is not asserted.
    use: main-clause
    becomes: "[advcl [mark IF/SCONJ] SENTENCE] [nsubj WE/PRON] LEAVE/VERB/VerbForm=Fin"
    expect: unasserted
  denial:
    doc: A clause under "denied that" is not asserted.
    use: main-clause
    becomes: "[nsubj WE/PRON] DENIED/VERB/VerbForm=Fin [ccomp [mark THAT/SCONJ] SENTENCE]"
    expect: unasserted
  renaming:
    doc: Renaming a name changes only the name.
    match:
      name: {upos: PROPN}
    becomes: Zorblat
    expect: renamed
  conjunction:
    doc: Joining two main clauses with "and" keeps the facts of both.
    use: [main-clause, joinable-clause]
    becomes: "SENTENCE [conj [cc AND/CCONJ] OTHER]"
    expect: kept
