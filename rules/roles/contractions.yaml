version: 1
doc: >
  For languages in which parsers keep "au" or "im" as one word. The language's `contracted-prepositions` and
  `contracted-articles` give the two parts of each.
tested-with: fr/events

patterns:
  contraction: {via: case|fixed, upos: ADP, form: {in: contracted-articles}}

rules:
  - id: lemma-of-contraction
    doc: The role is the preposition inside it, whichever lemma the parser has guessed.
    stage: roles
    match:
      contraction: {via: case|fixed, form: {in: contracted-prepositions}}
    do:
      - set: {contraction: {lemma: "{contracted-prepositions[contraction.word]}"}}
    examples:
      - tree: "[nsubj Ada] profite/VERB [obl [case des/ADP/un] amis]"
        gives: {subject: Ada, relation: profite, de: les amis}

  - id: contraction-inside-preposition
    doc: The role is `au bout de`, not `à bout de`.
    stage: roles
    match:
      contraction: {is: contraction, next: {upos: NOUN, via: case|fixed}}
    do:
      - set: {contraction: {lemma: "{contraction.word}"}}
    examples:
      - tree: "[nsubj Ada] part/VERB [obl [case au/ADP/à [fixed bout/NOUN]] [case de] [det un] mois]"
        gives: {subject: Ada, relation: part, au bout de: un mois}

  - id: article-of-whole-contraction
    doc: An argument that is given without its contraction gets the article back. A date or a bare place needs none.
    stage: circumstances
    match:
      contraction: {is: contraction, not: {next: {via: case|fixed}}}
      noun:
        to: contraction
        via: case case|fixed*
        is: {via: deep-subject|deep-object|deep-oblique}
        any: [{has: {via: amod, side: left}}, {upos: [NOUN, ADJ], marks: {role: {not: place}}}]
        lacks: det|own-article
        not: [unshortened, {marks: {role: time}}, {has: {via: case, upos: DET}}]
    do:
      - add: {node: copy, form: "{contracted-articles[contraction.word]}", upos: DET, after: contraction}
      - link: {from: noun, to: copy, as: own-article}
    examples:
      - tree: "[nsubj Ada] parle/VERB [obl [case aux/ADP/à] élèves]"
        gives: {subject: Ada, relation: parle, à: les élèves}
      - tree: "[nsubj Ada] vient/VERB [obl [case du/ADP/de] [amod vieux] Lyon/PROPN]"
        gives: {subject: Ada, relation: vient, de: le vieux Lyon}
