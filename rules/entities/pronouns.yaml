version: 1
doc: Which pronouns refer.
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
      - {word: {in: vague-verbs}, has: {via: obj|xcomp, word: {in: impersonal-predicates}}}
      - {word: {in: presenting-verbs}, has: obj}
      - {has: csubj}
      - {has: {form: {in: impersonal-markers}}}
      - {upos: [ADJ, NOUN], has: [cop, {via: ccomp|xcomp, side: right}]}
      - {Voice: Pass, has: ccomp}

rules:
  - id: non-referring-pronoun
    doc: The "it" of "it rains" or "it is hard to say".
    match:
      pronoun: {is: impersonal-pronoun, via: expl|nsubj, under: {is: impersonal}}
    do:
      - mark: {pronoun: non-referring}
    examples:
      - tree: "[nsubj [det The] mill] closed"
        then: "[nsubj It/PRON] rained/VERB/rain"
        refers: "It = ?"
      - {tree: "[expl Il] [expl y] a [obj [det un] pont]", tested-with: fr/entities, marks: {Il: non-referring}}
      - {tree: "[nsubj It/PRON] takes/VERB/take [obj time]", marks: {It: non-referring}}
      - {tree: "[nsubj Il/PRON] reste/VERB/rester [obj [nummod trois] places]", tested-with: fr/entities,
          marks: {Il: non-referring}}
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
      pronoun: {form: {in: personal-pronouns}, upos: PRON, not: [mention, non-referring, {next: {PronType: Rel}}]}
    do:
      - set: {pronoun: {mention: pronoun, anaphor: yes, agrees: "{personal-pronouns[pronoun.word]}"}}
    examples:
      - tree: "[nsubj Lydia/PROPN] studied [obj law]"
        then: ["[nsubj She/PRON] moved [obl [case to] Perth/PROPN/entity=place]",
          "[nsubj Tom/PROPN] met [obj her/PRON]"]
        refers: ["She = Lydia", "her = Lydia"]
      - tree: "[nsubj Tom/PROPN [conj [cc and] Paul/PROPN]] met"
        then: "[nsubj He/PRON] left"
        refers: "He = ?"

  - id: speech-participant
    doc: '"I", "we" and "you" have no antecedent. A quotation or a definition may say who they are.'
    match:
      pronoun: {form: {in: speech-participants}, upos: [PRON, DET, PROPN], not: mention}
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
      possessive: {marks: {mention: pronoun}, via: det|nmod, lacks: case}
      noun: {to: possessive, via: det|nmod, is: description}
    do:
      - link: {from: noun, to: possessive, as: owner}
      - mark: {noun: owned}
    examples:
      - tree: "[nsubj Ada/PROPN] met [obj [nmod:poss her/PRON] husband]"
        refers: "her husband = Ada's husband"

  - id: relative-pronoun
    doc: A relative pronoun that is a subject stands for its noun.
    stage: links
    match:
      pronoun: {PronType: Rel, upos: PRON, via: nsubj}
      clause: {to: pronoun, via: nsubj}
      noun: {to: clause, via: acl, is: mention}
    do:
      - set: {pronoun: {mention: pronoun, agrees: none}}
      - link: {from: pronoun, to: noun, as: same-entity}
    examples:
      - tree: "[nsubj Tom/PROPN] met [obj Paul/PROPN [acl:relcl [nsubj who/PRON/PronType=Rel] sold [obj
          [nmod:poss his/PRON] car]]]"
        refers: "his = Paul"

  - id: other-pronoun
    doc: '"Everyone" or "this one" names nobody, but may be the antecedent, and then nothing else is.'
    match:
      pronoun: {via: nsubj, upos: [PRON, DET], form: {in: nameless-pronouns}, not: mention}
    do:
      - set: {pronoun: {mention: pronoun, agrees: "{nameless-pronouns[pronoun.word]}"}}
    examples:
      - tree: "[nsubj Tom/PROPN] spoke"
        then: "[nsubj Everyone/PRON] took [obj [nmod:poss his/PRON] seat]"
        refers: "his = ?"

  - id: vague-pronoun
    doc: In "do it" or "it is a pity", the pronoun seldom stands for a noun.
    stage: classes
    match:
      pronoun: {is: [anaphor, impersonal-pronoun], under: {any: [{word: {in: vague-verbs}}, {upos: ADJ, has: cop}]}}
    do:
      - mark: {pronoun: vague}
    examples:
      - {tree: "[nsubj Ada/PROPN] did/VERB/do [obj it/PRON]", marks: {it: vague}}
      - {tree: "[nsubj It/PRON] [cop is] sad/ADJ", marks: {It: vague}}

  - id: sentient-subject
    doc: What speaks or believes is a person or an organisation.
    stage: classes
    match:
      verb: {word: {in: [speech-words, belief-words]}, upos: VERB, lacks: "aux:pass|nsubj:pass"}
      subject: {from: verb, via: nsubj, is: mention}
    do:
      - mark: {subject: sentient}
    examples:
      - tree: "[nsubj [det The] hermit/Number=Sing] said/VERB/say [obj nothing/PRON]"
        then: "[nsubj She/PRON] left"
        refers: "She = hermit"

  - id: subject
    doc: A subject is prominent, and a sentence without one, as a heading, puts no distance between two mentions.
    stage: classes
    match:
      subject: {via: nsubj, is: mention}
    all:
      conjuncts: {from: subject, via: conj, is: mention}
    do:
      - mark: {subject: subject, conjuncts: subject}
    examples:
      - tree: "[nsubj Ada/PROPN] left"
        marks: {Ada: subject}
