version: 1
doc: '"There is", "es gibt", "hay" and "il y a", for `atomic`, `stanford` and `props`.'

patterns:
  existential:
    doc: A verb that only says that its complement exists. Each language says how it looks.
    is: never
