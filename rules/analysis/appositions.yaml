version: 1
doc: What stands beside a noun after a comma describes it, or is the next item of a list.
tested-with: en/facts
stage: repair

rules:
  - id: list-as-apposition
    doc: Phrases of one kind with commas between them and "and" before the last are a list, whatever the labels say.
    match:
      second: {via: appos, side: right, upos: [NOUN, PROPN], word: {not: {in: [titles, name-suffixes]}}}
      first: {to: second, via: appos, upos: [NOUN, PROPN]}
      last: {from: first, via: "appos? conj", after: second, has: cc, lacks: nsubj}
      comma: {form: ",", after: first, before: second}
    any:
      - {first: {upos: PROPN}, second: {upos: PROPN}}
      - {first: {upos: NOUN, Number: Plur}, second: {upos: PROPN}}
      - {first: {upos: NOUN, Number: Plur}, second: {Number: Plur, has: det|nummod|amod|compound}}
      - {first: {upos: NOUN, lacks: det|nmod:poss}, second: {upos: NOUN, lacks: det}}
      - {first: {upos: NOUN, has: "nmod:poss"}, second: {upos: NOUN, has: det}, last: {upos: NOUN, has: det}}
      - article: {from: first, via: det}
        second: {upos: NOUN, has: {via: det, lemma: {same: article}}}
    unless:
      # Each item of "Bonn, Germany, and Lyon, France" has an apposition.
      - last: {has: {via: appos, is: set-off}}
    all:
      further: {from: second, via: conj}
    do:
      - relabel: {from: first, to: second, as: conj}
      - attach: {node: further, to: first, as: conj}
    examples:
      - tree: "[nsubj we/PRON] saw/VERB [obj Rome/PROPN [appos [punct ,] Bonn/PROPN [conj [cc and] Oslo/PROPN]]]"
        gives: [we; saw; Rome, we; saw; Bonn, we; saw; Oslo]
      - tree: "[nsubj [det the] twins/NOUN/Number=Plur [appos [punct ,] Ada/PROPN [conj [cc and] Bo/PROPN]]] sang/VERB"
        gives: [Ada; sang, Bo; sang]
      - tree: >-
          [det two] cats/NOUN/Number=Plur [appos [punct ,] [det some] dogs/NOUN/Number=Plur] [conj [cc and] hens/NOUN]
        edges: cats -conj-> dogs
      - tree: "[nsubj we/PRON] sell/VERB [obj tea [appos [punct ,] rice] [conj [cc or] salt/NOUN]]"
        gives: we; sell; tea , rice or salt
      - tree: >-
          [nsubj we/PRON] own/VERB [obj [det a] cat [appos [punct ,] [det a] dog [conj [cc and] [det a] hen/NOUN]]]
        gives: we; own; a dog
      - tree: "[nmod:poss his/PRON] wife/NOUN [appos [punct ,] [det a] son [conj [cc and] [det a] daughter/NOUN]]"
        edges: wife -conj-> son
      - tree: "Ada/PROPN [appos [punct ,] [det a] pilot [conj [cc and] poet/NOUN]]"
        fires: no
      - tree: "Bonn/PROPN [appos [punct ,] Germany/PROPN] [conj [cc and] Lyon/PROPN [appos [punct ,] France/PROPN]]"
        fires: no
