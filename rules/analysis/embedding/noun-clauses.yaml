version: 1
doc: When a clause on a noun is taken for granted.
tested-with: en/facts
stage: embedding

marks:
  presupposed: A clause that stays asserted under any other.

patterns:
  noun-clause:
    doc: A clause on a noun, and the clause in which the noun stands.
    match:
      clause: {is: predicate}
      noun: {to: clause, via: acl}
  has-empty-subject:
    doc: A verb whose subject, if it has one, stands for nothing.
    lacks: {via: nsubj, not: [dummy-subject, added]}

rules:
  - id: denied-cleft
    doc: Neither "it was not Ada who sang" nor "it may be Ada who sang" says that she did.
    use: noun-clause
    match:
      clause: {is: relative}
      copula: {to: noun, via: attr, is: has-empty-subject}
    any:
      - copula: {is: nonveridical}
      - noun: {is: excluded}
    do:
      - scope: {node: clause, under: copula, kind: embedded, text: {source: copula}}
      - mark: {clause: restrictive}
    examples:
      - tree: "[nsubj it/PRON] [cop was] [advmod not/PART] Ada/PROPN [acl:relcl [nsubj who/PRON] sang]"
        gives: Ada; sang [embedded]
      - tree: "[nsubj it/PRON] [cop is] [advmod not] Ada/PROPN [acl:relcl [punct ,] [nsubj who/PRON] sings]"
        gives: Ada; sings [embedded]
      - tree: >-
          [nsubj it/PRON] [cop was] [advmod not] Ada/PROPN [acl:relcl [nsubj who/PRON] sang] [conj [cc but] Bo/PROPN]
        gives: Ada; sang [embedded]

  - id: clause-of-cleft
    doc: Otherwise the clause is as true as the copula.
    use: noun-clause
    match:
      clause: {is: relative, not: set-off}
      copula: {to: noun, via: attr, upos: AUX, is: has-empty-subject}
    do:
      - scope: {node: clause, under: copula}
    examples:
      - tree: "[nsubj I/PRON] think/VERB [ccomp [nsubj it/PRON] [cop was] Ada/PROPN [acl:relcl [nsubj who/PRON] sang]]"
        gives: Ada; sang [belief]

  - id: presupposed-clause
    doc: A clause on a definite noun, or one that is set off, holds whatever is said of the noun.
    use: noun-clause
    match:
      clause: {any: [relative, antecedent-found], not: [subjunctive, infinitive]}
    any:
      - noun: {is: definite, not: ranked}
      - {noun: {is: definite}, clause: {is: past}}
      - {clause: {is: non-restrictive}, noun: {not: quantified}}
    unless:
      - noun: {not: definite}
        clause: {not: past}
        host: {to: noun, via: nsubj|obj|iobj|obl|attr conj*, any: [nonveridical, {via: xcomp|ccomp|advcl}]}
    do:
      - mark: {clause: presupposed}
    examples:
      - tree: "[nsubj we/PRON] deny/VERB [ccomp [nsubj [det the] cat [acl:relcl [nsubj that/PRON] purrs]] left]"
        gives: the cat; purrs
      - tree: >-
          [nsubj we/PRON] deny/VERB [ccomp [nsubj [det the] map [acl drawn/VerbForm=Part [obl
          [case by] Ada/PROPN]]] sold]
        gives: the map; drawn by; Ada
      - tree: >-
          [nsubj we/PRON] deny/VERB [ccomp [nsubj [det the] day [acl:relcl [nsubj we/PRON] met [obj Bo/PROPN]]] ended]
        gives: we; met; Bo
      - tree: "[nsubj [det the] [amod first] cat [acl:relcl [nsubj that/PRON] swam/Tense=Past]] left/VERB"
        marks: {swam: presupposed}
      - tree: "[nsubj we/PRON] saw/VERB [obj [det a] cat [acl:relcl [punct ,] [nsubj which/PRON] swam]]"
        marks: {swam: presupposed}
      - tree: "[nsubj we/PRON] [aux may] see/VERB [obj [det a] cat [acl:relcl [punct ,] [nsubj which/PRON] swims]]"
        fires: no
      - tree: "[nsubj we/PRON] want/VERB [xcomp see [obj [det a] cat [acl:relcl [punct ,] [nsubj which/PRON] swims]]]"
        fires: no

  - id: content-of-fact
    doc: The clause after "the fact that" is as true as the clause that the noun stands in.
    use: noun-clause
    match:
      noun: {lemma: {in: factive-words}, is: definite}
      clause: {has: [nsubj, {via: mark, word: {in: complementisers}}], not: subjunctive}
    do:
      - scope: {node: clause, under: noun}
    examples:
      - tree: "[nsubj we/PRON] like/VERB [obj [det the] fact [acl [mark that] [nsubj Ada/PROPN] sells [obj maps]]]"
        gives: Ada; sells; maps

  - id: hypothetical-relative
    doc: Nothing need exist that fits "no cat that swims", "any cat that swims" or "seeks a cat that swims".
    use: noun-clause
    any:
      - noun: {is: quantified}
      - clause: {is: subjunctive}
      - host:
          to: noun
          via: nsubj|obj|iobj|obl|attr nmod|conj*
          any:
            - nonveridical
            - {before: noun, marks: {sense: {in: [intention-words, command-words, avoidance-words, denial-words]}}}
    do:
      - scope: {node: clause, under: noun, kind: embedded, text: {name: noun}}
      - mark: {clause: restrictive}
    examples:
      - tree: "[nsubj [det no] cat [acl:relcl [nsubj that/PRON] swims]] purrs/VERB"
        gives: no cat; swims [embedded]
      - tree: "[nsubj [det any] cat [acl:relcl [nsubj that/PRON] swims]] purrs/VERB"
        gives: any cat; swims [embedded]
      - tree: "veo/VERB [obj gato [acl:relcl [nsubj que/PRON/PronType=Rel] nade/Mood=Sub]]"
        gives: gato; nade [embedded]
      - tree: "[nsubj we/PRON] [aux may] buy/VERB [obj [det a] cat [acl:relcl [nsubj that/PRON] swims]]"
        gives: a cat; swims [embedded]
      - tree: "[nsubj we/PRON] seek/VERB [obj [det a] cat [acl:relcl [nsubj that/PRON] swims]]"
        gives: a cat; swims [embedded]

  - id: defining-relative
    doc: To speak of "divers who surface too fast" is not to say that divers do.
    use: noun-clause
    match:
      clause:
        is: relative
        any: [{Tense: Pres}, {has: {via: aux, Tense: {not: Past}}}]
        not: [past, non-finite, non-restrictive]
        has: {via: nsubj, has: ref}
      noun: {is: bare-plural, lacks: amod|compound|nmod|appos|conj, not: {via: attr}}
    do:
      - scope: {node: clause, under: noun, kind: embedded, text: {name: noun}}
    examples:
      - tree: "[nsubj it/PRON] hits/VERB [obj divers/Number=Plur [acl:relcl [nsubj who/PRON] surface/Tense=Pres]]"
        gives: divers; surface [embedded]
      - tree: "[nsubj it/PRON] hits/VERB [obj divers/Number=Plur [acl:relcl [nsubj who/PRON] [aux will] surface]]"
        gives: divers; will surface [embedded]

  - id: relative-on-indefinite
    doc: Otherwise a clause on an indefinite noun is as true as the clause that the noun stands in.
    use: noun-clause
    match:
      clause: {any: [relative, antecedent-found], not: infinitive}
    do:
      - scope: {node: clause, under: noun}
    examples:
      - tree: "[nsubj we/PRON] think/VERB [ccomp [nsubj [det a] cat [acl:relcl [nsubj that/PRON] swims]] left]"
        gives: a cat; swims [belief]
      - tree: "[nsubj we/PRON] own/VERB [obj [det a] map [acl drawn/VerbForm=Part [obl [case by] Ada/PROPN]]]"
        gives: a map; drawn by; Ada
      - tree: "[nsubj we/PRON] had/VERB [obj [det a] day [acl:relcl [nsubj we/PRON] met [obj Bo/PROPN]]]"
        gives: we; met; Bo
