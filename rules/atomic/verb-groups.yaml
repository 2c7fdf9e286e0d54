version: 1
doc: The relations of `atomic` and `baseline`, after section 3.1 of Naithani (2018).

patterns:
  own-verb:
    doc: A verb that is not part of the group of another.
    is: predicate
    not: open-complement
  open-complement: {via: xcomp}

spans:
  verbs:
    doc: A verb with its auxiliaries, particles and adverbs. A noun or a clause ends the group.
    take:
      - {via: aux|compound|expl}
      - {via: advmod, lacks: obl|advcl|ccomp|punct, PronType: {not: [Rel, Int]}}
      - {via: advmod|cc|mark, is: marker}
    then: subtree
