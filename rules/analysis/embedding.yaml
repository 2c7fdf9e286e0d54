version: 1
doc: >
  A subordinate clause inherits the context of the clause above, and gains one unless the sentence vouches for it.
  For each clause only the first rule that matches fires; the last catches all that no other knows.
tested-with: en/facts
stage: embedding
include:
  - rules/analysis/embedding/complement-clauses
  - rules/analysis/embedding/adverbial-clauses
  - rules/analysis/embedding/noun-clauses

patterns:
  frame:
    doc: The "she said" inside or after a quotation.
    public: yes
    via: parataxis
    lacks: ccomp|xcomp
    not:
      - after-semicolon
      - {upos: VERB, has: attr}
      # Who "wrote books" reports nothing, but who "told the press" does.
      - has: {via: obj, upos: {not: [PRON, PROPN]}}
        lacks: {via: advcl|xcomp, word: {in: speech-words}}
        marks: {sense: {not: {in: [command-words, addressing-verbs]}}}
    any:
      - marks: {sense: {in: [speech-words, belief-words, denial-words, question-words]}}
      - upos: VERB
        is: quotative-order
        lacks: [obj|attr|cc, {via: advmod, is: negator}]
  quotative-order:
    doc: The word order that shows an unknown verb to be one of saying.
    has: {via: nsubj, side: right}
    any: [{lacks: aux}, {lacks: {via: obl|advmod|advcl, side: left}}]
  nonveridical:
    doc: A clause that cannot vouch for what it governs.
    public: yes
    any: [downward, {marks: {modality: present}}]

spans:
  source:
    doc: Who says or thinks it, and the verb.
    take: [{via: nsubj|attr, as: name}, {via: aux|expl|compound}, {via: advmod, is: marker}]
    then: word
  name:
    doc: A noun phrase without its clauses.
    replace: ref
    take: det|amod|compound|flat|nummod|nmod|fixed
    then: subtree
  subordinators:
    doc: The words that open a subordinate clause.
    words: none
    take: [mark, {via: advmod, side: left, word: {in: [temporal-markers, conditional-markers, negative-markers]}}]
    then: subtree

marks:
  after-semicolon: A clause that a semicolon parts from the one that it hangs on.

rules:
  - id: semicolon
    doc: Treebanks hang a semicolon on either of the clauses that it parts.
    stage: arguments
    match:
      semicolon: {via: punct, form: ";"}
      clause: {via: parataxis|conj, is: predicate, after: semicolon}
      other: {to: clause, via: parataxis|conj, before: semicolon}
    do:
      - mark: {clause: after-semicolon}
    examples:
      - tree: "[nsubj Bo/PROPN] denied/VERB/deny [obj it/PRON] [punct ;] [parataxis [nsubj shares] rose]"
        gives: shares; rose

  - id: conjunct-clause
    doc: A coordinated clause stands where the first one does.
    match:
      clause: {is: predicate}
      first: {to: clause, via: conj, is: predicate}
    do:
      - scope: {node: clause, under: first}
    examples:
      - tree: "[nsubj we/PRON] hope/VERB [ccomp [nsubj it/PRON] lands [conj [cc and] stops/VERB]]"
        gives: it; stops [belief]

  - id: juxtaposed-clause
    doc: A clause beside another is stated too, unless a colon or quotation marks make it the other's content.
    match:
      clause:
        is: predicate
        lacks: [mark, {via: punct, form: [":", "\"", "“", "„", "«", "``"], side: left}]
        not: infinitive
      other: {to: clause, via: parataxis, any: [predicate, {not: {via: parataxis|ccomp}}]}
    unless:
      - clause: {is: frame}
      - colon: {form: ":", after: other, before: clause, next: {is: quotation-mark}}
    do:
      - scope: {node: clause, under: other}
    examples:
      - tree: "[nsubj it/PRON] rained/VERB [parataxis [punct ;] [nsubj we/PRON] left]"
        gives: we; left
      - tree: "rain/NOUN [parataxis [punct ,] [nsubj we/PRON] left]"
        gives: we; left
      - tree: "[nsubj Bo/PROPN] knows/VERB/know [ccomp [nsubj it/PRON] sank [parataxis [punct ,] [nsubj we/PRON] left]]"
        gives: we; left
      - tree: "[nsubj it/PRON] sank/VERB [parataxis [punct ,] [nsubj Bo/PROPN] said/VERB/say]"
        fires: no
      - tree: "[nsubj Bo/PROPN] grinned/VERB [punct :] [punct “] [parataxis [nsubj we/PRON] won]"
        gives: we; won [embedded]
        fires: no

  - id: unknown-embedding
    doc: The sentence does not vouch for any other subordinate clause.
    match:
      clause: {is: predicate, not: [frame, {via: root}]}
      head: {to: clause, shared: no}
    unless:
      - {clause: {via: conj, has: nsubj, not: non-finite}, head: {via: root}}
    do:
      - scope: {node: clause, under: head, kind: embedded, text: {source: head}}
    examples:
      - tree: "[nsubj we/PRON] dreamt/VERB/glimpse [ccomp [mark that] [nsubj it/PRON] landed]"
        gives: it; landed [embedded]
      - tree: "rain/NOUN [conj [cc and] [nsubj we/PRON] left/VERB]"
        gives: we; left
        fires: no

examples:
  - tree: "[nsubj it/PRON] sank/VERB [parataxis [obl [case in] May/PROPN] growled [nsubj Bo/PROPN]]"
    gives: it; sank [attribution]
  - tree: "[nsubj it/PRON] sank/VERB [parataxis [aux has] growled [nsubj Bo/PROPN]]"
    gives: it; sank [attribution]
  - tree: "[nsubj we/PRON] [aux may] know/VERB [ccomp [nsubj it/PRON] sank]"
    gives: it; sank [embedded]
