version: 1
doc: A description is called by its nominative, whatever case it first has.
include: de/entities/words
tested-with: de/entities
stage: classes

lexicons:
  citation-endings: {Sing Masc: er, Sing Fem: e, Sing Neut: es, Plur Masc: e, Plur Fem: e, Plur Neut: e}

marks:
  number-and-gender: Those of a noun with an adjective, as the key of its ending.

rules:
  - id: cited-noun
    doc: A noun loses the -s of the genitive.
    match:
      noun: {is: description, Case: Gen, Number: Sing, form: {regex: '\p{L}+s'}, lemma: {regex: '\p{Lu}.*'}}
    do:
      - set: {noun: {citation-form: "{noun.lemma}"}}
    examples:
      - tree: "[nsubj Reste [nmod [det des] Daches/Dach/Case=Gen|Number=Sing]] brennen"
        refers: ["des Daches = Dach", "Reste des Daches = Reste des Daches"]

  - id: cited-adjective
    doc: >
      Without its article, an adjective has the strong ending. "Berliner" never changes, nor does an adjective before
      a noun that has the -n of the dative plural.
    match:
      adjective: {via: amod, side: left, form: {regex: '\p{Ll}.*e[mnrs]?|.*e[mns]?'}}
      noun: {to: adjective, via: amod, is: description, Number: present, Gender: [Masc, Fem, Neut],
        lacks: {via: det, word: {in: quantifiers}}, not: {Case: Dat, Number: Plur, Gender: [Masc, Neut]}}
    do:
      - set: {noun: {number-and-gender: "{noun.Number} {noun.Gender}"}}
      - set:
          adjective: {citation-form: "{adjective.form - adjective-endings}{citation-endings[noun.number-and-gender]}"}
    examples:
      - tree: "[nsubj Ada/PROPN] handelt [obl [case auf] [det dem] [amod alten] Markt/Gender=Masc|Number=Sing]"
        refers: "dem alten Markt = alter Markt"
      - tree: "[nsubj Ada/PROPN] kam [obl [case nach] [amod langen] Jahren/Case=Dat|Gender=Neut|Number=Plur]"
        fires: no
