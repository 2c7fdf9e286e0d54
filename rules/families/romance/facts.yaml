version: 1
doc: What the Romance languages add to `facts`.
tested-with: es/facts

add-to-patterns:
  separable-modifier:
    # A bare noun says what kind of thing is meant, and names nothing: "un barco a vela", "le président à vie".
    not:
      - {upos: NOUN, is: bare-singular, lacks: [nmod, {via: case, Definite: Def}], not: time}
      # Nor does the end of a range stand without its start.
      - {is: point-of-range, has: {via: case, word: {in: ending-prepositions}}, under: {is: point-of-range}}

examples:
  - tree: "[nsubj Ada/PROPN] vende/VERB [obj barcos [nmod [case a] vela/NOUN/Number=Sing]]"
    gives: Ada; vende; barcos a vela
    never: Ada; vende barcos a; vela
  - tree: "[nsubj Ada/PROPN] reinó/VERB [obl [case de] lunes [nmod [case a] jueves]]"
    gives: Ada; reinó de; lunes a jueves
    never: Ada; reinó de; lunes
