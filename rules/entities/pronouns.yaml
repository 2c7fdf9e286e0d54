version: 1
doc: Which pronouns refer, and whom "I" stands for.
include: rules/entities/inventory
tested-with: en/entities
stage: mentions

patterns:
  impersonal-pronoun: {doc: The pronoun that a language uses for a subject that is nobody., is: never}
  impersonal:
    doc: A predicate whose subject is nobody, or a clause that follows.
    any:
      - {word: {in: impersonal-verbs}}
      - {word: {in: impersonal-predicates}, has: cop}
      - {has: csubj}
      - {upos: [ADJ, NOUN], has: [cop, {via: ccomp|xcomp, side: right}]}
      - {Voice: Pass, has: ccomp}

rules:
  - id: non-referring-pronoun
    doc: The "it" of "it rains" or "it is hard to say".
    match:
      pronoun: {is: impersonal-pronoun, any: [{via: expl}, {via: nsubj, under: {is: impersonal}}]}
    do:
      - mark: {pronoun: non-referring}
    examples:
      - tree: "[nsubj [det The] mill] closed"
        then: "[nsubj It/PRON] rained/VERB/rain"
        refers: "It = ?"
      - {tree: "[expl It] helps", marks: {It: non-referring}}
      - {tree: "[nsubj It/PRON] [cop is] late/ADJ", marks: {It: non-referring}}
      - {tree: "[nsubj It/PRON] helps [csubj [mark to] ask]", marks: {It: non-referring}}
      - {tree: "[nsubj It/PRON] [cop is] good/ADJ [xcomp [mark to] ask]", marks: {It: non-referring}}
      - {tree: "[nsubj It/PRON] [aux was] said/VERB/Voice=Pass [ccomp [nsubj Ada] left]", marks: {It: non-referring}}

  - id: possessive
    doc: A possessive agrees with its owner.
    match:
      possessive: {form: {in: possessives}, via: det|nmod, lacks: case, upos: [PRON, DET]}
    do:
      - set: {possessive: {mention: pronoun, anaphor: yes, possessive: yes, agrees: "{possessives[possessive.word]}"}}
    examples:
      - tree: "[nsubj Helen/PROPN] met [obj Simon/PROPN]"
        then: "[nsubj [nmod:poss His/PRON] novel] sold"
        refers: "His = Simon"

  - id: personal-pronoun
    doc: A pronoun of the third person looks for an antecedent that agrees with it.
    match:
      pronoun: {form: {in: personal-pronouns}, upos: PRON, not: [mention, non-referring]}
    do:
      - set: {pronoun: {mention: pronoun, anaphor: yes, agrees: "{personal-pronouns[pronoun.word]}"}}
    examples:
      - tree: "[nsubj Lydia/PROPN] studied [obj law]"
        then: ["[nsubj She/PRON] moved [obl [case to] Perth/PROPN/entity=place]", "[nsubj Tom/PROPN] met [obj her/PRON]"]
        refers: ["She = Lydia", "her = Lydia"]
      - tree: "[nsubj Tom/PROPN [conj [cc and] Paul/PROPN]] met"
        then: "[nsubj He/PRON] left"
        refers: "He = ?"

  - id: speech-participant
    doc: '"I", "we" and "you" have no antecedent. A quotation or a definition may say who they are.'
    match:
      pronoun: {form: {in: speech-participants}, upos: [PRON, DET], not: mention}
    do:
      - set: {pronoun: {mention: pronoun, term: "{speech-participants[pronoun.word]}", agrees: none}}
    examples:
      - tree: "[nsubj Ada/PROPN] met [obj me/PRON]"
        refers: "me = ?"

  - id: reflexive
    doc: A reflexive stands for the subject.
    match:
      reflexive: {form: {in: reflexives}, via: obj|iobj|obl}
      verb: {to: reflexive}
      subject: {from: verb, via: nsubj, not: coordinated}
    do:
      - set: {reflexive: {mention: pronoun, agrees: none}}
      - link: {from: reflexive, to: subject, as: same-entity}
    examples:
      - tree: "[nsubj Ada/PROPN] taught [obj herself/PRON]"
        refers: "herself = Ada"

  - id: owner
    doc: '"Her husband" is called after her, and is the same each time.'
    stage: links
    match:
      possessive: {is: mention, via: det|nmod, upos: [PRON, DET], lacks: case}
      noun: {to: possessive, via: det|nmod, is: description}
    do:
      - link: {from: noun, to: possessive, as: owner}
    examples:
      - tree: "[nsubj Ada/PROPN] met [obj [nmod:poss her/PRON] husband]"
        refers: "her husband = Ada's husband"

  - id: speaker
    doc: In a quotation, "I" is the one who speaks.
    stage: links
    match:
      verb: {word: {in: speech-words}}
      speaker: {from: verb, via: nsubj, is: mention, not: [coordinated, term], Number: {not: Plur}}
      quotation: {any: [{from: verb, via: ccomp|parataxis|obj}, {to: verb, via: parataxis}]}
      pronoun: {from: quotation, via: any+, marks: {term: i}}
      mark: {form: {in: quotation-marks}, any: [{after: pronoun, before: verb}, {after: verb, before: pronoun}]}
    unless:
      - inner: {word: {in: speech-words}, from: quotation, via: any*, besides: verb,
          has: {via: ccomp|parataxis, has: {via: punct, form: {in: quotation-marks}}}}
    do:
      - link: {from: pronoun, to: speaker, as: same-entity}
    examples:
      - tree: '[ccomp [punct "] [nsubj I/PRON] sold [obj [det the] farm] [punct "]] [nsubj Cole/PROPN] said/VERB/say'
        refers: "I = Cole"
      - tree: '[nsubj Cole/PROPN] said/VERB/say [ccomp [punct "] [nsubj I/PRON] left [punct "]]'
        refers: "I = Cole"
      - tree: '[punct "] [nsubj I/PRON] left [punct "] [parataxis [nsubj Cole/PROPN] said/VERB/say]'
        refers: "I = Cole"
      - tree: "[nsubj Cole/PROPN] said/VERB/say [ccomp [nsubj I/PRON] left]"
        fires: no
      - tree: '[nsubj Cole/PROPN] said/VERB/say [ccomp [punct "] [nsubj Ada/PROPN] wrote/VERB/write
          [ccomp [punct ‘] [nsubj I/PRON] left [punct ’]] [punct "]]'
        refers: "I = Ada"
