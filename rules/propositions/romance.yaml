version: 1
doc: Possessors in the Romance languages.
tested-with: es/facts

lexicons:
  possessive-relatives: []  # cuyo, dont
  owned-nouns: []  # a name after them with "de" is their owner: son, house, car
  contractions: {}  # an article, and what it makes with "de"

patterns:
  contracting: {form: {in: contractions}}

spans:
  owner:
    words: none
    take: owner
    then: owner-name
  owner-name:
    take: all
    skip: [case|mark|cc|acl|advmod|punct, {is: aside}, {via: det, is: contracting}]
    then: inner-phrase

rules:
  - id: possessive-relative
    doc: In "Ada, cuyos mapas gustan" they are "mapas de Ada".
    stage: descriptions
    match:
      pronoun: {form: {in: possessive-relatives}, has: ref}
      thing: {to: pronoun, via: nmod|det, upos: NOUN, is: {via: nsubj}}
      owner: {from: pronoun, via: ref}
      start: {from: owner, via: det|amod|nummod?, not: {after: owner}}
    unless:
      - earlier: {from: owner, via: det|amod|nummod, before: start}
    do:
      - add: {node: genitive, form: "{added-words[of]}", upos: ADP, before: start}
      - link: {from: thing, to: genitive, as: owner}
      - link: {from: thing, to: owner, as: owner}
      - delete: pronoun
    examples:
      - tree: "Ada/PROPN [acl:relcl [nsubj [det cuyos/DET/PronType=Rel] mapas] muestran [obj Lima/PROPN]]"
        gives: mapas de Ada; muestran; Lima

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

  - id: relative-with-preposition
    doc: On a verb, "dont" stands for "de" and the noun.
    stage: descriptions
    match:
      pronoun: {form: {in: possessive-relatives}, has: ref, lacks: case}
      verb: {to: pronoun, via: obl|iobj}
    do:
      - add: {node: genitive, form: "{added-words[of]}", lemma: "{added-words[of]}", upos: ADP, before: pronoun}
      - attach: {node: genitive, to: pronoun, as: case}
      - relabel: {from: verb, to: pronoun, as: obl}
    examples:
      - tree: "[det le] livre/NOUN [acl:relcl [iobj dont/PRON] [nsubj Ada/PROPN] parle]"
        gives: Ada; parle de; le livre
        tested-with: fr/facts

  - id: genitive-owner
    doc: Only kin and belongings are had. "La muerte de Ada" and "el rey de España" are not.
    match:
      thing: {lemma: {in: owned-nouns}, is: [referring, definite], not: selected}
      owner:
        from: thing
        via: nmod
        upos: PROPN
        has: {via: case, word: {in: genitive-prepositions}}
        lacks: conj
        not: [time, separate]
    emit:
      subject: {antecedent: owner}
      relation: "{added-words[has]}"
      object: {possession: thing}
      implicit: yes
    examples:
      - tree: "[nsubj [det el] avión [nmod [case de] Ada/PROPN]] aterrizó/VERB"
        gives: Ada; tiene; avión
