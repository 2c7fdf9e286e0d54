version: 1
doc: What the Romance languages add to `facts`.
tested-with: es/facts

add-to-patterns:
  separable-modifier:
    # A bare noun says what kind of thing is meant, and names nothing: "un barco a vela", "le président à vie".
    not: {upos: NOUN, is: bare-singular, lacks: [nmod, {via: case, Definite: Def}], not: time}

examples:
  - tree: "[nsubj Ada/PROPN] vende/VERB [obj barcos [nmod [case a] vela/NOUN/Number=Sing]]"
    gives: Ada; vende; barcos a vela
    never: Ada; vende barcos a; vela
