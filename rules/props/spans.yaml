version: 1
doc: The words of predicates and arguments.

spans:
  qualifiers:
    words: none
    take: {via: aux|cop|advmod|det|cc|mark, is: qualifier}
    then: subtree
  before-predicate:
    doc: Words that are printed first wherever they stand. A language that prints lemmas fills this in.
    words: none
  predicate-words:
    doc: The words that `merge` makes one node of, and those without which the predicate would mislead.
    words: own
    take:
      - compound|flat|fixed|nummod|goeswith|case
      - {via: expl, not: dummy-subject}
      - {via: aux|cop|advmod|det|cc|mark, is: qualifier}
      - {via: conj, not: predicate, under: {same: head, upos: {not: [VERB, AUX]}}}
    then: subtree

  argument:
    doc: A phrase or clause, and in turn each apposition of it. A relative pronoun gives way to its noun.
    replace: {via: ref, as: antecedent}
    take: [{via: amod|prep_*, shared: yes, under: {is: distributive, not: predicate}}, all]
    skip: [{via: case|cc|mark, is: introducer}, {via: conj, is: distributive, not: predicate}]
    instead: dup
    then: subtree
  antecedent:
    doc: A noun without its clauses and appositions, nor the clause of which it is the predicate.
    take:
      - det|amod|compound|flat|fixed|nummod|nmod
      - {via: prep_*, side: right, shared: no}
      - {via: conj, not: [distributive, predicate]}
    then: subtree
  single-argument:
    doc: An argument for which no apposition stands in.
    replace: {via: ref, as: antecedent}
    take: all
    skip: [{via: case|cc|mark, is: introducer}, {via: conj, is: distributive}, dup|appos]
    then: subtree
  clause:
    doc: A whole clause, with the words that it shares with another.
    take: [subj|obj|prop_of|sameAs_arg|aux|cop|advmod, all]
    skip: [{via: cc, not: marker}, {shared: yes, under: {same: head, is: non-finite}}]
    then: subtree
  conjunct-clause:
    doc: The same without the clauses that are coordinated with it.
    take: [subj|obj|prop_of|sameAs_arg|aux|cop|advmod, all]
    skip: [{via: cc, not: marker}, {via: conj, is: predicate}]
    then: subtree
