version: 1
doc: Relative words, which treebanks tag and label in many ways.
tested-with: es/facts
stage: repair

rules:
  - id: relative-word-as-adverb
    doc: Without a preposition, "donde" and "où" are adverbs.
    before: adverb-of-time-as-conjunction
    match:
      word: {form: {in: locating-adverbs}, via: obl|iobj|obj, lacks: case}
      verb: {to: word}
    do:
      - relabel: {from: verb, to: word, as: advmod}
      - set: {word: {upos: ADV}}
    examples:
      - tree: "[case en] Lima/PROPN [acl:relcl [obl donde/PRON] [nsubj Ada/PROPN] vive]"
        gives: Ada; vive en; Lima

  - id: relative-word-as-pronoun
    doc: After a preposition they are pronouns, as "que" is.
    match:
      word: {form: {in: [place-adverbs, relative-pronouns]}, side: left, via: obl|iobj|advmod, has: case}
      verb: {to: word, is: {via: acl}}
    do:
      - relabel: {from: verb, to: word, as: obl}
      - set: {word: {upos: PRON, PronType: Rel}}
    examples:
      - tree: "Lima/PROPN [acl:relcl [advmod [case de] donde] viene [nsubj Ada/PROPN]]"
        gives: Ada; viene de; Lima

  - id: copula-of-cleft
    doc: In "fue Ada quien cantó" the copula states nothing by itself.
    stage: dropped-subjects
    match:
      focus: {via: attr, side: right, is: definite, has: {via: acl, is: relative, not: set-off}, not: ranked}
      copula: {to: focus, upos: AUX, lacks: {via: nsubj, not: [added, dummy-subject]}}
    unless:
      - focus:
          upos: NOUN
          lacks: {via: acl, any: [{has: det}, {has: {via: nsubj, any: [{has: det}, {form: {in: personal-relatives}}]}}]}
        copula: {lacks: {via: nsubj, is: dummy-subject}}
    do:
      - mark: {copula: cleft}
    examples:
      - tree: "[cop Fue] Ada/PROPN [acl:relcl [nsubj quien/PRON] cantó]"
        gives: Ada; cantó
        never: "; Fue; Ada"
      - tree: "[cop Es] [det el] río/NOUN [acl:relcl [nsubj que/PRON] crece]"
        gives: "; Es; el río que crece"
        fires: no
      - tree: "[cop Fue] [det el] rey/NOUN [acl:relcl [det el] [nsubj que/PRON] cantó]"
        never: "; Fue; el rey el que cantó"
      - tree: "[cop Fue] [det el] rey/NOUN [acl:relcl [nsubj [det el] que/PRON] cantó]"
        never: "; Fue; el rey el que cantó"
      - tree: "[cop Fue] [det el] rey/NOUN [acl:relcl [nsubj quien/PRON] cantó]"
        gives: el rey; cantó

  - id: subject-after-relative-object
    doc: A verb has one object, so in "el valor que tiene el lodo" the noun is the subject.
    match:
      pronoun: {via: obj, side: left, is: relative-pronoun, lacks: case}
      verb: {to: pronoun, lacks: nsubj, Person: {not: ["1", "2"]}}
      noun: {from: verb, via: obj, side: right, upos: [NOUN, PROPN], lacks: case}
    do:
      - relabel: {from: verb, to: noun, as: nsubj}
    examples:
      - tree: "[det el] valor/NOUN [acl:relcl [obj que/PRON] tiene [obj [det el] lodo]]"
        gives: el lodo; tiene; el valor

  - id: unlabelled-relative
    doc: A parser may have no label for the clause of a cleft.
    match:
      clause: {via: dep, side: right, has: {via: nsubj|obj, side: left, is: relative-pronoun}}
      noun: {to: clause, is: nominal}
    do:
      - relabel: {from: noun, to: clause, as: "acl:relcl"}
    examples:
      - tree: "[nsubj c'/PRON] [cop est] Ada/PROPN [dep [nsubj qui/PRON/PronType=Rel] chante/VERB]"
        gives: Ada; chante
