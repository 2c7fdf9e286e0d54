version: 1
doc: What conjuncts share.
tested-with: de/facts
stage: repair

rules:
  - id: joint-by-contraction
    doc: A conjunct with an article of its own cannot borrow "vom" or "im", which hold one.
    stage: phrases
    before: split-conjuncts
    match:
      preposition: {via: case, Definite: Def}
      first: {to: preposition, has: {via: conj, has: det, lacks: case}, not: collective}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj es/PRON] kam/VERB [obl [case vom/Definite=Def] Senat [conj [cc und] [det dem] Rat/NOUN]]"
        gives: es; kam; vom Senat und dem Rat

  - id: joint-by-plural-predicate
    doc: Singulars that "sind Gründe" or "gelten als Gründe" are so only together.
    stage: phrases
    before: split-conjuncts
    match:
      first: {via: nsubj, has: conj, Number: {not: Plur}, not: collective}
      verb: {to: first, via: nsubj}
      noun: {from: verb, via: attr|obl, upos: NOUN, Number: Plur, any: [{lacks: case, via: attr}, {has: {form: als}}]}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj Rauch [conj [cc und] Lärm/NOUN]] [cop sind] Gründe/NOUN/Number=Plur"
        gives: Rauch und Lärm; sind; Gründe
      - tree: "[nsubj Rauch [conj [cc und] Lärm/NOUN]] gelten/VERB [obl [case als] Gründe/Number=Plur]"
        gives: Rauch und Lärm; gelten; als Gründe

  - id: joint-by-number
    doc: Nor is each of those who are "zwei der größten" two.
    stage: phrases
    before: split-conjuncts
    match:
      first: {via: nsubj, has: conj}
      number: {via: attr, any: [{upos: NUM}, {has: nummod}], under: {via: attr, has: {same: first}}}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj Wege [conj [cc und] Flüsse/NOUN]] [cop sind] [nummod zwei] Netze/NOUN"
        gives: Wege und Flüsse; sind; zwei Netze
      - tree: "[nsubj Wege [conj [cc und] Flüsse/NOUN]] [cop sind] zwei/NUM [nmod [det der] Netze]"
        gives: Wege und Flüsse; sind; zwei der Netze

  - id: joint-by-missing-noun
    doc: In "die alten und die neuen Länder" the first conjunct needs the noun of the second.
    stage: phrases
    before: split-conjuncts
    match:
      first: {upos: ADJ, has: [det|case, {via: conj, upos: [NOUN, PROPN], has: amod}]}
    do:
      - mark: {first: collective}
    examples:
      - tree: "[nsubj er/PRON] kennt/VERB [obj [det die] alten/ADJ [conj [cc und] [det die] [amod neuen] Länder/NOUN]]"
        gives: er; kennt; die alten und die neuen Länder
