version: 1
doc: What Spanish adds to both `facts` and `clauses`.
tested-with: es/facts
include: [rules/propositions/romance, es/analysis]

add-to-patterns:
  elliptical:
    # In "destaca la iglesia" nobody says anything.
    not:
      lemma: [destacar, resaltar]
      via: root|conj
      has: {via: nsubj, side: right, upos: NOUN, lacks: appos}
      lacks: ccomp|parataxis

examples:
  - tree: "destaca/VERB/destacar [nsubj [det la] iglesia]"
    gives: la iglesia; destaca

# A place needs "estar", and a name with "en" after another is as often a work or an event.
disable: name-in-place
