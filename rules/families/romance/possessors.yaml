version: 1
doc: Possessors and contracted articles in the Romance languages.
tested-with: es/facts
include: [rules/propositions, rules/families/romance/lexicons]

labels:
  - article  # from a noun to a copy of its contracted article

patterns:
  final-infinitive:
    doc: The last verb of a chain is the object, if it has none of its own.
    replaces: yes
    has: governor
    is: bare-verb
  replaced-relative:
    doc: A "cuyo" or "dont" whose owner is spelt out.
    form: {in: possessive-relatives}
    under: {has: owner}
  contracting: {doc: An article that makes one word with "de"., form: {in: contractions}}

spans:
  owner:
    doc: The possessor that "cuyo" or "dont" stands for, with its "de".
    replaces: yes
    words: none
    take: owner
    then: owner-name
  owner-name:
    doc: The possessor without what ties it to its own clause.
    take: all
    skip: [case|mark|cc|acl|advmod|punct, {is: non-restrictive}, {via: det, is: contracting}]
    then: inner-phrase

add-to-spans:
  antecedent: {take: article}
  argument: {skip: {is: replaced-relative}}
  whole-phrase: {skip: {is: replaced-relative}}

rules:
  - id: possessive-relative
    doc: In "Ada, cuyos mapas gustan" they are "mapas de Ada".
    stage: descriptions
    match:
      pronoun: {form: {in: possessive-relatives}, has: ref}
      thing: {to: pronoun, via: nmod|det, upos: NOUN, is: {via: nsubj}}
      owner: {from: pronoun, via: ref}
      start: {from: owner, via: "det|amod|nummod?", not: {after: owner}}
    do:
      - add: {node: genitive, form: "{added-words[of]}", upos: ADP, before: start}
      - link: {from: thing, to: genitive, as: owner}
      - link: {from: thing, to: owner, as: owner}
      - unlink: {from: pronoun, to: owner}
      - relabel: {from: thing, to: pronoun, as: det}
    examples:
      - tree: "Ada/PROPN [acl:relcl [nsubj [det cuyos/DET/PronType=Rel] mapas] muestran [obj Lima/PROPN]]"
        gives: mapas de Ada; muestran; Lima
      - tree: "[det una] [amod gran] autora/NOUN [acl:relcl [nsubj [det cuyos/DET/PronType=Rel] mapas] gustan]"
        gives: mapas de una gran autora; gustan
      - tree: >-
          [nsubj Bo/PROPN] ve/VERB [obj [det el] río [acl:relcl [nsubj [det cuyas/DET/PronType=Rel] aguas] suben]]
        gives: [Bo; ve; el río cuyas aguas suben, aguas del río; suben]

  - id: contracted-owner
    doc: '"De" and the article may make one word.'
    stage: descriptions
    match:
      genitive: {via: owner, is: added}
      thing: {to: genitive}
      article: {from: thing, via: owner det, is: contracting}
    do:
      - set: {genitive: {form: "{contractions[article.word]}"}}
    examples:
      - tree: "[det el] rey/NOUN [acl:relcl [nsubj [det cuyos/DET/PronType=Rel] mapas] gustan]"
        gives: mapas del rey; gustan

  - id: article-out-of-contraction
    doc: A noun that stands in a slot without its "del" or "au" gets the article back.
    stage: descriptions
    match:
      article: {via: det, is: fused}
      noun: {to: article, has: appos|acl}
    do:
      - add: {node: copy, form: "{article.word}", upos: DET, before: article}
      - link: {from: noun, to: copy, as: article}
    examples:
      - conllu: |
          1 habla hablar VERB _ _ 0 root _ _
          2-3 del _ _ _ _ _ _ _ _
          2 de de ADP _ _ 4 case _ _
          3 el el DET _ _ 4 det _ _
          4 rey rey NOUN _ _ 1 obl _ _
          5 poeta poeta NOUN _ _ 4 appos _ _
        edges: rey -article-> el

  - id: article-out-of-whole-contraction
    doc: So it does where the parser keeps the contraction as one word.
    stage: descriptions
    match:
      contraction: {via: case|fixed, upos: ADP, Definite: Def, form: {in: contracted-articles}}
      noun: {to: contraction, via: "case fixed?", has: appos|acl, lacks: det}
    do:
      - add: {node: copy, form: "{contracted-articles[contraction.form]}", upos: DET, after: contraction}
      - link: {from: noun, to: copy, as: article}
    examples:
      - tree: "habla/VERB [obl [case del/ADP/de/Definite=Def] rey [acl:relcl [nsubj que/PRON] canta]]"
        gives: el rey; canta

  - id: preposition-out-of-contraction
    doc: A conjunct with an article of its own shares only the preposition.
    stage: descriptions
    match:
      conjunct: {is: distributive, any: [{has: det}, {upos: PROPN}]}
      preposition: {from: conjunct, via: case, shared: yes, any: [{next: {is: fused}}, {Definite: Def}], lacks: any}
    do:
      - add: {node: copy, form: "{preposition.lemma}", lemma: "{preposition.lemma}", upos: ADP, before: preposition}
      - unlink: {from: conjunct, to: preposition}
      - link: {from: conjunct, to: copy, as: case}
    examples:
      - conllu: |
          1 habla hablar VERB _ _ 0 root _ _
          2-3 del _ _ _ _ _ _ _ _
          2 de de ADP _ _ 4 case _ _
          3 el el DET _ _ 4 det _ _
          4 rey rey NOUN _ _ 1 obl _ _
          5 y y CCONJ _ _ 7 cc _ _
          6 la el DET _ _ 7 det _ _
          7 reina reina NOUN _ _ 4 conj _ _
        gives: "; habla de; la reina"
      - tree: "habla/VERB [obl [case del/ADP/de/Definite=Def] rey [conj [cc y] [det la] reina/NOUN]]"
        gives: "; habla de; la reina"
      - tree: "habla/VERB [obl [case del/ADP/de/Definite=Def] rey [conj [cc y] Ada/PROPN]]"
        gives: "; habla de; Ada"

  - id: relative-with-preposition
    doc: On a verb, "dont" stands for "de" and the noun.
    stage: descriptions
    match:
      pronoun: {form: {in: possessive-relatives}, has: ref, lacks: case}
      verb: {to: pronoun, via: obl|iobj}
    do:
      - add: {node: genitive, form: "{added-words[of]}", lemma: "{added-words[of]}", upos: ADP, before: pronoun}
      - link: {from: pronoun, to: genitive, as: case}
      - relabel: {from: verb, to: pronoun, as: obl}
    examples:
      - tree: "[det le] livre/NOUN [acl:relcl [iobj dont/PRON] [nsubj Ada/PROPN] parle]"
        gives: Ada; parle de; le livre
        tested-with: fr/facts
      - tree: "[nsubj Bo/PROPN] lit/VERB [obj [det le] livre [acl:relcl [iobj dont/PRON] [nsubj Ada/PROPN] parle]]"
        gives: Bo; lit; le livre dont Ada parle
        tested-with: fr/facts

  - id: contraction-before-relative
    doc: In "el río del que bebe" the article in "del" is the pronoun's, and the noun has its own.
    stage: descriptions
    match:
      preposition: {via: case, form: {in: contracted-prepositions}, lacks: any}
      pronoun: {to: preposition, has: ref}
    do:
      - add: {node: copy, form: "{preposition.lemma}", lemma: "{preposition.lemma}", upos: ADP, before: preposition}
      - relabel: {from: pronoun, to: preposition, as: det}
      - link: {from: pronoun, to: copy, as: case}
    examples:
      - tree: "[det un] río/NOUN [acl:relcl [obl [case del/ADP/de] que/PRON] [nsubj Ada/PROPN] bebe]"
        gives: Ada; bebe de; un río
      - tree: >-
          [nsubj Bo/PROPN] ve/VERB [obj [det el] río [acl:relcl [obl [case del/ADP/de] que/PRON] [nsubj Ada/PROPN]
          bebe]]
        gives: [Bo; ve; el río del que Ada bebe, Ada; bebe de; el río]

  - id: genitive-owner
    doc: Only kin and belongings are had. "La muerte de Ada" and "el rey de España" are not.
    before: implicit-verbs
    match:
      thing: {lemma: {in: owned-nouns}, is: [referring, definite], not: ranked, lacks: {via: det, Poss: Yes}}
      owner:
        from: thing
        via: nmod
        upos: PROPN
        has: {via: case, word: {in: genitive-prepositions}}
        lacks: conj
        not: [time, distributive]
    do:
      - link: {from: owner, to: thing, as: owns}
    examples:
      - tree: "[nsubj [det el] avión [nmod [case de] Ada/PROPN]] aterrizó/VERB"
        gives: Ada; tiene; avión

  - id: source-as-relative
    doc: The clause of "la tesis según la cual llueve" is the content of the noun, and keeps its opening.
    stage: descriptions
    after: source-is-no-argument
    match:
      pronoun: {is: [information-source, relative-pronoun]}
      clause: {to: pronoun, is: {via: acl}, not: non-restrictive}
    do:
      - unset: {pronoun: connective}
      - mark: {clause: restrictive}
    examples:
      - tree: >-
          [nsubj Ada/PROPN] apoya/VERB [obj [det la] tesis [acl:relcl [obl [case según] [det la] cual/PRON/PronType=Rel]
          [nsubj Bo/PROPN] miente]]
        gives: Ada; apoya; la tesis según la cual Bo miente
