version: 1
doc: What `atomic` and `stanford` share, chiefly the two atomic patterns that restate their clause.
tested-with: en/atomic
stage: restating

marks:
  restated: A verb whose tuple has been given in other words.

lexicons:
  reciprocal-verbs: []  # "A and B fight" is "A fights B"
  comitative-prepositions: []  # with
  have-forms: {}  # by the number of the subject: {"": has, Sing: has, Plur: have}

patterns:
  with-clause:
    doc: A verb's complement clause, and the "to" or "that" with which it begins.
    match:
      verb: {}
      clause: {from: verb, via: xcomp|ccomp}
      optional:
        opener: {from: clause, via: mark, side: left, lacks: fixed, not: {previous: {from: clause, via: any+}}}

spans:
  no-words:
    doc: Named first in a slot, it makes one argument of several phrases.
    words: none
  conjunct:
    take: all
    skip: [cc|conj|punct]
    then: subtree
  marked-verb:
    doc: A verb with only those words that negate it or make it modal.
    take: [compound|expl, {via: aux|advmod, is: marker}]
    then: subtree

rules:
  - id: reciprocal
    doc: '"Tom and Jerry fight" says that Tom fights Jerry.'
    match:
      verb: {lemma: {in: reciprocal-verbs}, is: predicate, not: [downward, passive], lacks: obj|obl|xcomp|ccomp}
      first: {from: verb, via: nsubj}
      second: {from: first, via: conj, lacks: conj, has: {via: cc, word: {in: additive-conjunctions}}}
    unless:
      - third: {from: first, via: conj, besides: second}
      - adverb: {from: verb, via: advmod, not: marker}
    do:
      - mark: {verb: restated}
    emit:
      subject: {conjunct: first}
      relation: {marked-verb: verb}
      object: {conjunct: second}
    examples:
      - tree: "[nsubj Tom/PROPN [conj [cc and] Jerry/PROPN]] [aux are] fighting/VERB/fight"
        gives: Tom; fighting; Jerry
      - tree: "[nsubj Tom/PROPN [conj [cc and] Jerry/PROPN]] [aux are] sleeping/VERB/sleep"
        fires: no
      - tree: "[nsubj Tom/PROPN [conj [punct ,] Spike/PROPN] [conj [cc and] Jerry/PROPN]] fight/VERB"
        fires: no
      - tree: "[nsubj Tom/PROPN [conj [cc and] Jerry/PROPN]] fight/VERB [advmod together]"
        fires: no

  - id: existence-with
    doc: '"There are cats with tails" says that cats have tails.'
    match:
      verb: {is: [predicate, existential], not: downward, marks: {modality: absent}}
      owner: {from: verb, via: attr|obj|nsubj, upos: [NOUN, PROPN]}
      thing: {from: owner, via: nmod, has: {via: case, word: {in: comitative-prepositions}}}
    do:
      - mark: {verb: restated}
    emit:
      status: verb
      subject: {phrase: owner, without: thing}
      relation: "{have-forms[owner.Number]}"
      object: {phrase: thing}
      implicit: yes
    examples:
      - tree: "[expl There] are/VERB/be [nsubj cats/Number=Plur [nmod [case with] tails]]"
        gives: cats; have; tails
