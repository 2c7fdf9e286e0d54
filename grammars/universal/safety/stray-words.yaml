version: 1
doc: >
  An "if", "or", "that" or "according to" for which the shared rules found no use shows that the tree is wrong.
  What it governs is then unknown, so the sentence asserts nothing.
tested-with: ca/facts
stage: stance

patterns:
  top-clause:
    doc: A clause that stands under no other.
    is: predicate
    any: [{via: root}, {under: {is: {via: root}, not: predicate}}]
  conditional-word:
    doc: A word that sets a condition. A language adds its endings.
    any:
      - {word: {in: conditional-markers}, upos: {not: [PRON, DET]}, not: {via: case, upos: ADP}}
      - {form: {in: conditional-prepositions}, has: [case, acl|ccomp|nmod]}
  disjunctive-word:
    doc: A word that means "or". A language adds its endings.
    word: {in: disjunctions}
  hearsay-word:
    doc: A word that makes its clause the claim of others. A language adds its endings.
    any: [{word: {in: [hearsay-words, hearsay-prepositions]}, upos: {not: [NOUN, ADJ]}}, {form: {in: opinion-nouns}}]

rules:
  - id: stray-condition
    doc: An "if" opens an adverbial clause, or an indirect question.
    match:
      word: {is: conditional-word}
      root: {to: word, via: any*, is: {via: root}}
      clause: {from: root, via: "any?", is: top-clause}
    unless:
      - word: {under: {via: mark|advmod, under: {via: advcl, is: predicate}}}
      - word: {word: {in: question-markers}, under: {via: mark, is: {via: ccomp}}}
    do:
      - scope: {node: clause, kind: condition, text: {word: word}}
    examples:
      - tree: "[nsubj Ada/PROPN] ven/VERB [obj pa [acl [mark si] plou]]"
        gives: Ada; ven; pa si plou [condition]
      - {tree: "[nsubj Ada/PROPN] canta/VERB [advcl [mark si] plou]", fires: no}
      - {tree: "[nsubj Ada/PROPN] pregunta/VERB [ccomp [mark si] plou]", fires: no}
      - tree: "[obl [case en] cas [nmod [case de] pluja]] [nsubj Ada/PROPN] canta/VERB"
        never: Ada; canta en; cas de pluja

  - id: stray-disjunction
    doc: An "or" joins two phrases, or two clauses.
    match:
      word: {is: disjunctive-word}
      root: {to: word, via: any*, is: {via: root}}
      clause: {from: root, via: "any?", is: top-clause}
    unless:
      - word: {under: {via: cc, not: predicate, under: {via: conj, not: predicate}}}
      - word: {under: {via: cc, is: predicate, under: {via: conj, is: predicate}}}
    do:
      - scope: {node: clause, kind: embedded, text: {word: word}}
    examples:
      - tree: "[nsubj Ada/PROPN] ven/VERB [obj te] [conj [cc o] cafè/NOUN]"
        gives: Ada; ven; te [embedded]
      - {tree: "[nsubj Ada/PROPN] ven/VERB [obj te [conj [cc o] cafè/NOUN]]", fires: no}
      - {tree: "[nsubj Ada/PROPN] canta/VERB [conj [cc o] balla/VERB]", fires: no}

  - id: stray-source
    doc: An "allegedly" or "according to" belongs to a clause.
    match:
      word: {is: hearsay-word, not: information-source}
      root: {to: word, via: any*, is: {via: root}}
      clause: {from: root, via: "any?", is: top-clause}
    unless:
      - word: {under: {is: information-source}}
      - word: {word: {in: hearsay-words}, under: {via: advmod, is: predicate}}
    do:
      - scope: {node: clause, kind: attribution, text: {subtree: word}}
    examples:
      - tree: "[case segons] Bo/PROPN [conj [punct ,] [nsubj Ada/PROPN] canta/VERB]"
        gives: Ada; canta [attribution]
      - {tree: "[obl [case segons] Bo/PROPN] [nsubj Ada/PROPN] canta/VERB", fires: no}
      - {tree: "[nsubj Ada/PROPN] [advmod suposadament] canta/VERB", fires: no}
      - tree: "[obl [case a] [det el] parer [nmod [case de] Bo/PROPN]] [nsubj Ada/PROPN] canta/VERB"
        never: Ada; canta a; el parer de Bo

  - id: stray-complement
    doc: A clause with "that" is no main clause, and stands beside none.
    match:
      word: {via: mark, upos: SCONJ, word: {in: complementisers}}
      clause: {to: word, is: predicate, any: [{via: root}, {under: {via: conj, is: {via: root}}}]}
    do:
      - scope: {node: clause, kind: embedded, text: {word: word}}
    examples:
      - tree: "[nsubj Bo/PROPN] nega/VERB [conj [mark que] [nsubj Ada/PROPN] canta/VERB]"
        gives: Ada; canta [embedded]
      - tree: "[dep Bo/PROPN [amod nega]] [mark que] [nsubj Ada/PROPN] canta/VERB"
        gives: Ada; canta [embedded]

  - id: stray-report
    doc: Whatever follows "denies that" is not stated, even if the tree does not make it the complement.
    match:
      verb: {word: {in: [speech-words, belief-words, denial-words]}}
      word: {word: {in: complementisers}, after: verb}
      clause: {is: predicate, after: word}
    unless:
      - complement: {from: verb, via: ccomp, is: predicate}
      - between: {after: verb, before: word, upos: {not: [PUNCT, ADP, SCONJ]}}
    do:
      - scope: {node: clause, kind: embedded, text: {source: verb}}
    examples:
      - tree: "[nsubj Bo/PROPN] nega/VERB/negar [obj que/PRON [appos Ada/PROPN [acl:relcl [nsubj Eva/PROPN] canti]]]"
        never: Eva; canti
      - {tree: "[nsubj Bo/PROPN] nega/VERB/negar [ccomp [mark que] [nsubj Ada/PROPN] canti]", fires: no}
      - {tree: "[nsubj Bo/PROPN] nega/VERB/negar [obj rumors [acl:relcl [nsubj que/PRON] corren]]", fires: no}

laws:
  conjunction:
    doc: Joining two main clauses keeps the facts of both.
    replaces: yes
    use: main-clause
    match:
      clause: {has: nsubj}
      # A stray word reaches the whole sentence.
      unless:
        - report: {from: clause, via: "advmod? ccomp"}
        - word: {any: [conditional-word, disjunctive-word, hearsay-word, {word: {in: complementisers}}]}
        - misparsed: {from: clause, via: nsubj, Case: Acc}  # an object, which a repair may show it to be
    becomes: "SENTENCE [parataxis [punct ;] OTHER]"
    expect: kept
