version: 1
doc: Adverbs and particles, and the words to which they belong.
tested-with: de/facts
stage: repair

patterns:
  clause-initial:
    doc: The first word of a sentence or a clause.
    not: {previous: {upos: {not: [PUNCT, CCONJ]}}}
  year: {doc: A number that may be a year., form: {regex: "1[0-9]{3}|20[0-9]{2}"}}

rules:
  - id: year-of-period
    doc: A year after a month, a season or a word such as "Ende" belongs to it.
    match:
      period: {form: {in: [months, year-parts]}}
      year: {just-after: period, is: year, not: [{from: period, via: any}, {to: period, via: any+}]}
    do:
      - attach: {node: year, to: period, as: nummod}
    examples:
      - tree: "[nsubj es/PRON] gab/VERB [obl [case im] Mai] [obj [nummod 2004] Streit]"
        edges: Mai -nummod-> 2004

  - id: focus-particle
    doc: A word such as "nur" or "erst" belongs to the phrase that follows it, and must not move on to another.
    match:
      particle:
        via: advmod
        form: {in: [focus-particles, time-particles]}
        lacks: any
        not: {previous: {is: negator}}
      verb: {to: particle, is: clausal}
      phrase: {from: verb, via: obl|obj|iobj|nsubj, after: particle, not: {Reflex: Yes}}
      edge: {from: phrase, via: "case|det|amod|nummod?", just-after: particle}
    unless:
      - {particle: {form: {in: time-particles}}, phrase: {not: time}}
    do:
      - attach: {node: particle, to: phrase, as: advmod}
    examples:
      - tree: "[nsubj Ada/PROPN] verkauft/VERB [advmod nur] [obl [case in] Rom/PROPN] [obj Brot]"
        edges: not verkauft -advmod-> nur
      - tree: "[nsubj Ada/PROPN] kannte/VERB [advmod schon] [obl 1990/NUM] [obj Rom/PROPN]"
        gives: [Ada; kannte; Rom, Ada; kannte; schon 1990 Rom]
      - {tree: "[nsubj Ada/PROPN] kannte/VERB [advmod schon] [obj Rom/PROPN]", fires: no}

  - id: negated-adverb
    doc: The "nicht" of "nicht immer" or "nicht oft" negates the clause.
    match:
      negator: {via: advmod, is: negator}
      adverb:
        to: negator
        via: advmod+
        upos: [ADV, ADJ]
        lacks: conj
        form: {not: {in: [restrictors, litotes-adverbs]}}
      verb: {to: adverb, via: advmod, is: clausal}
    do:
      - attach: {node: negator, to: verb, as: advmod}
    examples:
      - tree: "[nsubj Ada/PROPN] singt/VERB [advmod [advmod nicht/PART] immer]"
        marks: {singt: negated}

  - id: connective-on-phrase
    doc: The first word of "auch die Stadt" or "doch in Berlin" does not say which one is meant.
    match:
      word:
        via: advmod|amod
        side: left
        form: {in: phrase-connectives}
        lacks: any
        not: {previous: {form: {in: [result-prepositions, example-prepositions, conditional-markers]}}}
      head: {to: word, upos: {not: [VERB, AUX]}, lacks: cop, not: {via: mark}}
    do:
      - mark: {word: connective}
    examples:
      - tree: "[nsubj [advmod Auch] Ada/PROPN] singt/VERB"
        gives: Ada; singt
      - tree: "[nsubj Ada/PROPN] singt/VERB [obl [advmod auch] [case in] Rom/PROPN]"
        gives: Ada; singt; in Rom

  - id: clause-of-correlate
    doc: In "sorgt dafür, dass …" the clause is the verb's complement.
    match:
      adverb: {via: advmod|obl|obj, form: {in: pronominal-adverbs}}
      clause: {from: adverb, via: ccomp|xcomp|acl|advcl|appos, is: clausal}
      verb: {to: adverb}
    do:
      - attach: {node: clause, to: verb, as: ccomp}
    examples:
      - tree: "[advmod Darauf [ccomp [mark dass] [nsubj es/PRON] regnet]] hofft/VERB/hoffen [nsubj Ada/PROPN]"
        gives: es; regnet [belief]

  - id: correlate
    doc: The adverb that announces such a clause stays with the verb.
    match:
      adverb: {via: advmod|obl|obj, form: {in: pronominal-adverbs}}
      verb: {to: adverb}
      clause: {from: verb, via: ccomp|xcomp, after: adverb, is: clausal}
    unless:
      # At the start of a clause these point back, not forward.
      - adverb: {form: {in: linking-pronominal-adverbs}, is: clause-initial}
    do:
      - relabel: {from: verb, to: adverb, as: expl}
    examples:
      - tree: "[nsubj Ada/PROPN] sorgt/VERB [advmod dafür] [ccomp [mark dass] [nsubj es/PRON] läuft]"
        gives: Ada; sorgt dafür; dass es läuft
      - tree: "[advmod Dabei] sagt/VERB [nsubj Ada/PROPN] [ccomp [mark dass] [nsubj es/PRON] läuft]"
        fires: no

  - id: reflexive-phrase
    doc: As "nach sich ziehen" or "mit sich bringen".
    match:
      pronoun: {via: obl, form: {in: clitics}, has: case, lacks: advmod|conj}
      verb: {to: pronoun, upos: VERB}
    do:
      - relabel: {from: verb, to: pronoun, as: "compound:lvc"}
    examples:
      - tree: "[nsubj Betrug] zieht/VERB [obj Strafen] [obl [case nach] sich/PRON]"
        gives: Betrug; zieht nach sich; Strafen

  - id: phrase-on-particle
    doc: A particle has no phrases. What a parser hangs on it is the verb's.
    match:
      particle: {via: "compound:prt", has: appos|parataxis|obl|nmod}
      verb: {to: particle, via: "compound:prt"}
    do:
      - move-dependents: {from: particle, to: verb, via: appos|parataxis|obl|nmod|punct}
    examples:
      - tree: "[nsubj er/PRON] gab/VERB [compound:prt auf/ADP [parataxis [punct (] 3/NUM [punct )]]]"
        gives: er; gab auf

  - id: scattered-not-only
    doc: The two words of "not only" deny nothing, wherever the parser hung them and the addition.
    match:
      only: {form: {in: restrictors}}
      negator: {just-before: only, is: negator}
      head: {to: only}
      addition: {form: {in: [corrective-conjunctions, phrase-connectives]}, after: only}
    unless:
      - head: {via: parataxis|conj|advcl, is: clausal}
        negator: {under: {before: negator, is: clausal, besides: head}}
    do:
      - attach: {node: negator, to: head, as: advmod}
      - mark: {negator: connective, only: connective}
      - attach: {node: only, to: negator, as: fixed}
    examples:
      - tree: "[nsubj Ada/PROPN] mag/VERB [advmod nicht/PART] [advmod nur] [obj Tee] [dep [cc sondern] Rum/NOUN]"
        gives: Ada; mag; Tee
      - tree: "[nsubj er/PRON] baut/VERB [advmod nicht/PART] [parataxis [advmod nur] plant [advmod auch]]"
        fires: no
