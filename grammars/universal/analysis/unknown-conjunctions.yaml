version: 1
doc: A conjunction that no lexicon lists may mean "or" or "if", so what depends on it is not asserted.
tested-with: universal/facts
stage: stance

patterns:
  unknown-coordinator:
    doc: A coordinating conjunction that may mean "or".
    via: cc
    word:
      not:
        in: [additive-conjunctions, corrective-conjunctions, negative-conjunctions, disjunctions, connectives,
             factual-markers]

rules:
  - id: possible-alternatives
    doc: Neither of two clauses that such a word joins is stated, even if a parser took one verb for a noun.
    match:
      conjunction: {is: unknown-coordinator}
      last: {to: conjunction, via: cc}
      clause: {to: last, via: "nsubj|obj|obl|attr? conj", is: predicate}
    any:
      - last: {is: predicate}
      - last: {from: clause, via: conj}
    do:
      - scope: {node: clause, kind: embedded, text: {word: conjunction}}
    examples:
      - tree: "[nsubj Ada/PROPN] syngur/VERB [conj [cc eða] sefur/VERB]"
        gives: ["Ada; syngur [embedded]", "Ada; sefur [embedded]"]
      - tree: "[nsubj Ada/PROPN] selur/VERB [obj hús [conj [cc eða] sefur/VERB]]"
        never: Ada; selur; hús eða sefur
      - tree: "[nsubj Ada/PROPN] syngur/VERB [conj [cc eða] sefur/NOUN]"
        gives: Ada; syngur [embedded]
      - tree: "[nsubj Ada/PROPN] selur/VERB [obj hús [conj [cc eða] bíl/NOUN]]"
        gives: Ada; selur; hús eða bíl
        fires: no

  - id: possible-disjunctive-ending
    doc: Where neither a word nor a comma joins two clauses, an ending does.
    while-empty: disjunctions
    match:
      last: {via: conj, is: predicate, lacks: cc|punct}
      first: {to: last, via: conj, is: predicate, lacks: {via: punct, side: right, form: [",", ";"]}}
    do:
      - scope: {node: first, kind: embedded}
    examples:
      - tree: "[nsubj Ada/PROPN] 자거나/VERB [conj 노래한다/VERB]"
        gives: ["Ada; 자거나 [embedded]", "Ada; 노래한다 [embedded]"]

  - id: possible-past-condition
    doc: Even under a past, a finite clause with a conjunction may be a condition.
    while-empty: conditional-markers
    match:
      condition: {via: advcl, is: predicate, has: {via: mark, not: known-marker}, not: [conditional, non-finite]}
      clause: {to: condition, via: advcl}
    do:
      - scope: {node: clause, kind: embedded, text: {subordinators: condition}}
    examples:
      - tree: "[nsubj Ada/PROPN] fór/VERB/Tense=Past [advcl [mark ef] [nsubj Bo/PROPN] kom/VERB/Tense=Past]"
        gives: Ada; fór [embedded]

  - id: open-lead-in
    doc: A clause that ends in a conjunction and a colon depends on the list that follows.
    match:
      conjunction: {upos: SCONJ, next: {form: ":"}}
      clause: {to: conjunction, via: any+, is: {via: root}}
    do:
      - scope: {node: clause, kind: embedded, text: {word: conjunction}}
    examples:
      - tree: "[nsubj Ada/PROPN] fer/VERB [mark ef] [punct :]"
        gives: Ada; fer [embedded]
