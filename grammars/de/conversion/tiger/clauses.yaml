version: 1
doc: Clauses whose opening word or whose place in the sentence the parser mistook.
tested-with: de/conversion/tiger
stage: rewrite
include: [de/words/governors, de/words/function-words]

patterns:
  independent-clause:
    doc: A finite verb that no conjunction and no relative or asking word makes subordinate.
    VerbForm: Fin
    lacks: [cp, {is: clause-opener}, {via: oc|mo|pd|op|oa|sb, VerbForm: {not: Fin}, lacks: cp,
      has: {is: clause-opener}}]
  clause-opener: {xpos: {regex: "PREL.*|PW.*|KOUS|KOKOM"}}
  content-clause:
    doc: A clause with "dass" or "ob", or an infinitive with "zu" and no conjunction.
    upos: [VERB, AUX]
    any: [{has: {via: cp, form: [dass, daß, ob]}}, {any: [{has: pm}, {xpos: VVIZU}], lacks: cp}]
  takes-clause:
    lemma: {in: [speech-words, belief-words, factive-words, denial-words, question-words, command-words]}

rules:
  - id: relative-clause-taken-for-main-clause
    doc: After a comma, "die" and two phrases before the verb make a relative clause. A main clause has one.
    match:
      article: {via: nk, form: [der, die, das], previous: {form: ",", previous: {upos: [NOUN, PROPN, VERB, ADP]}}}
      noun: {to: article, is: {via: sb|oa}}
      clause: {to: noun, via: "oc? sb|oa", after: noun, is: [independent-clause, {via: cj|oc|mo}], next: {upos: PUNCT}}
      second: {from: clause, via: "oc? oa|da|mo|op|pd|oc", after: noun, before: clause}
      head: {to: clause}
    unless:
      - earlier: {from: clause, via: any+, before: article, upos: {not: PUNCT}}
    do:
      - relabel: {from: head, to: clause, as: rc}
    examples:
      - tree: >-
          [sb er/PRON] kennt [oa Leute/NOUN] [punct ,]
          [cj [sb [nk die/DET] Karten/NOUN] [mo gern/ADV] kaufen/VERB/VerbForm=Fin] [punct .]
        edges: kaufen -nsubj-> die
      - tree: >-
          [sb er/PRON] fragt [punct ,] [oc [sb wer/PRON] [oa [nk den/DET] Saft/NOUN] [punct ,] [oa [nk die/DET]
          Milch/NOUN] [mo heute/ADV] holt/VERB/VerbForm=Fin] [punct .]
        fires: no

  - id: relative-clause-without-subject
    doc: Nor does a plural verb with no subject follow its object, unless the clause before it is subordinate too.
    match:
      article: {via: nk, form: die, previous: {form: ","}}
      clause:
        to: article
        via: oa nk
        after: article
        xpos: [VVFIN, VVINF]
        is: [plural-form, {via: cj|oc}]
        lacks: sb|pm|cp
      head: {to: clause, VerbForm: Fin, lacks: cp, not: [{via: rc}, {xpos: VMFIN}], is: {via: root}}
    unless:
      - earlier: {from: clause, via: any+, before: article, upos: {not: PUNCT}}
      - {clause: {via: oc}, head: {lemma: werden}}
    do:
      - relabel: {from: head, to: clause, as: rc}
      - set: {clause: {VerbForm: Fin, Number: Plur}}
    examples:
      - conllu: |
          1 Leute  _ NOUN  _     _            2 sb    _ _
          2 kamen  _ VERB  _     VerbForm=Fin 0 root  _ _
          3 ,      _ PUNCT _     _            2 punct _ _
          4 die    _ DET   _     _            5 nk    _ _
          5 Karten _ NOUN  _     _            6 oa    _ _
          6 kaufen _ VERB  VVINF _            2 cj    _ _
        edges: kaufen -nsubj-> die
      - conllu: |
          1 Leute  _ NOUN  _     _            2 sb    _ _
          2 kamen  _ VERB  _     VerbForm=Fin 0 root  _ _
          3 heute  _ ADV   _     _            7 mo    _ _
          4 ,      _ PUNCT _     _            7 punct _ _
          5 die    _ DET   _     _            6 nk    _ _
          6 Karten _ NOUN  _     _            7 oa    _ _
          7 kaufen _ VERB  VVINF _            2 cj    _ _
        fires: no
      - conllu: |
          1 wir    _      PRON  _     _            2 sb    _ _
          2 werden werden AUX   _     VerbForm=Fin 0 root  _ _
          3 ,      _      PUNCT _     _            2 punct _ _
          4 die    _      DET   _     _            5 nk    _ _
          5 Karten _      NOUN  _     _            6 oa    _ _
          6 kaufen _      VERB  VVINF _            2 oc    _ _
        fires: no

  - id: relative-pronoun-taken-for-article
    doc: A relative clause needs its pronoun. In ", die Karten verkaufen" it is the word that looks like an article.
    match:
      clause: {via: rc}
      noun: {from: clause, via: "oc* sb|oa|da|pd", side: left}
      pronoun: {from: noun, via: nk, form: [der, die, das], previous: {form: ","}}
    unless:
      - other: {from: clause, via: any+, before: pronoun, upos: {not: PUNCT}}
      - noun: {via: sb, under: {has: {via: oa|pd, Reflex: absent}}}
    do:
      - attach: {node: pronoun, to: clause, as: sb}
      - set: {pronoun: {upos: PRON, PronType: Rel}}
      - unset: {pronoun: [Definite, Case, Gender, Number]}
      - relabel: {from: clause, to: noun, via: sb, as: oa}
    examples:
      - tree: "Leute/NOUN [punct ,] [rc [sb [nk die/DET] Karten/NOUN] verkaufen/VERB]"
        edges: ["verkaufen -nsubj-> die", "verkaufen -obj-> Karten"]
      - tree: "Tag/NOUN [rc [mo an/ADP [nk dem/PRON]] [punct ,] [sb [nk die/DET] Post/NOUN] kam/VERB]"
        fires: no
      - tree: "Heft/NOUN [punct ,] [rc [sb [nk die/DET] Kinder/NOUN] [oa Lieder/NOUN] lehren/VERB]"
        fires: no

  - id: relative-taken-for-complement
    doc: A clause with a relative pronoun belongs to a noun. Agreement may yet move it from the nearest to another.
    match:
      pronoun: {via: sb|oa|da, PronType: Rel, form: [der, die, das, den, dem, denen], previous: {form: ","}}
      clause: {to: pronoun, via: "oc? any", VerbForm: Fin, is: {via: oc|mo|re|app|sb}, not: {previous: {same: pronoun}}}
      noun: {upos: [NOUN, PROPN], before: pronoun, not: [{via: pnc}, {from: clause, via: any+}]}
    unless:
      - nearer: {upos: [NOUN, PROPN], after: noun, before: pronoun}
    do:
      - attach: {node: clause, to: noun, as: rc}
    examples:
      - tree: >-
          [sb Ada/PROPN] gab [oa Karten/NOUN] [svp ab/ADP] [punct ,]
          [oc [sb die/PRON/PronType=Rel] [oa Rom/PROPN] zeigen/VERB/VerbForm=Fin]
        edges: [Karten -acl:relcl-> zeigen, not Ada -acl:relcl-> zeigen]

  - id: clause-with-conjunction
    doc: A clause with "weil" or "indem" is no relative clause and no complement.
    match:
      clause: {via: rc|oc|re|cc, has: {via: cp, form: {in: adverbial-markers}}, not: {under: {upos: ADV}}}
      verb: {to: clause, via: any+, upos: [VERB, AUX]}
    unless:
      - nearer: {from: verb, via: any+, upos: [VERB, AUX], is: {to: clause, via: any+}}
    do:
      - attach: {node: clause, to: verb, as: mo}
    examples:
      - tree: "[sb er/PRON] half [da Bo/PROPN [rc [cp indem/SCONJ] [sb er/PRON] zahlte/VERB]]"
        edges: half -advcl-> zahlte
      - tree: "sagt [oc [sb er/PRON] half/VERB [da Bo/PROPN [rc [cp indem/SCONJ] [sb er/PRON] zahlte/VERB]]]"
        edges: half -advcl-> zahlte

  - id: continuing-clause
    doc: A clause with "wobei" goes on with the nearest finite clause, and completes nothing.
    match:
      opener: {form: [wobei, wodurch, weshalb, weswegen, woraufhin, wohingegen, woraus, wogegen], previous: {form: ","}}
      clause: {to: opener, via: "oc* mo|cp", VerbForm: Fin, is: {via: oc|mo|cj|re}, after: opener}
      verb: {to: clause, via: any+, VerbForm: Fin, before: opener, not: {is: takes-clause, lacks: oa}}
    unless:
      - nearer: {from: verb, via: any+, VerbForm: Fin, is: {to: clause, via: any+}}
    do:
      - attach: {node: clause, to: verb, as: mo}
    examples:
      - tree: >-
          [sb er/PRON] baut/VERB/VerbForm=Fin [punct ,] [oc [mo wobei/ADV] [sb sie/PRON] hilft/VERB/VerbForm=Fin]
        edges: baut -advcl-> hilft
      - tree: >-
          [sb Bo/PROPN] ruht/VERB/VerbForm=Fin [mo [cp während/SCONJ] [sb er/PRON] baut/VERB/VerbForm=Fin [punct ,] [oc
          [mo wobei/ADV] [sb sie/PRON] hilft/VERB/VerbForm=Fin]]
        edges: [baut -advcl-> hilft, not ruht -advcl-> hilft]

  - id: clause-far-from-correlate
    doc: The clause that spells out "darauf" or "dazu" belongs to that word, wherever the parser hung it.
    match:
      adverb: {form: {in: pronominal-adverbs}, via: mo|op, lacks: re, previous: {upos: {not: [PUNCT, CCONJ]}}}
      comma: {form: ",", after: adverb}
      start: {just-after: comma}
      clause: {to: start, via: any*, is: [{via: re|mo|cj}, content-clause], after: comma, not: {to: adverb, via: any+}}
    unless:
      - earlier: {upos: [PUNCT, CCONJ], after: adverb, before: comma}
    do:
      - attach: {node: clause, to: adverb, as: re}
    examples:
      - tree: "[sb er/PRON] hofft [op darauf/ADV] [punct ,] [re [cp dass/SCONJ] [sb es/PRON] taut/VERB/VerbForm=Fin]"
        edges: hofft -ccomp-> taut
      - tree: "[sb er/PRON] hofft [op darauf/ADV] [punct ,] [mo [pm zu/PART] siegen/VERB]"
        edges: not hofft -advcl-> siegen
      - conllu: |
          1 er         _ PRON  _     _ 2 sb    _ _
          2 hofft      _ VERB  _     _ 0 root  _ _
          3 darauf     _ ADV   _     _ 2 op    _ _
          4 ,          _ PUNCT _     _ 2 punct _ _
          5 abzureisen _ VERB  VVIZU _ 2 mo    _ _
        edges: not hofft -advcl-> abzureisen
      - tree: >-
          [sb er/PRON] wartet [op darauf/ADV] [cd und/CCONJ [cj sagt/VERB [punct ,] [re [cp dass/SCONJ] [sb es/PRON]
          taut/VERB/VerbForm=Fin]]]
        edges: sagt -ccomp-> taut
        fires: no

  - id: clause-beside-subject
    doc: Such a clause is no second subject.
    match:
      clause: {via: sb, has: {via: cp, form: [dass, daß, ob]}, side: right}
      verb: {to: clause, has: [pd, {via: sb, upos: [NOUN, PROPN]}]}
    do:
      - relabel: {from: verb, to: clause, as: oc}
    examples:
      - tree: "[sb Rat/NOUN] ist/AUX/sein [pd uneins/ADV] [sb [cp ob/SCONJ] [sb es/PRON] taut/VERB/VerbForm=Fin]"
        edges: uneins -ccomp-> taut

  - id: clause-without-correlate
    doc: A "dass" clause that finds no such adverb is its verb's own object.
    match:
      clause: {via: re|mo, has: {via: cp, form: [dass, daß, ob], previous: {form: ","}}, side: right}
      verb: {to: clause, upos: VERB, lacks: [oa|ep|oc, {form: es}]}
    do:
      - relabel: {from: verb, to: clause, as: oc}
    examples:
      - tree: "[sb er/PRON] gab/VERB [svp an/ADP] [punct ,] [re [cp dass/SCONJ] [sb es/PRON] taut/VERB/VerbForm=Fin]"
        edges: gab -ccomp-> taut

  - id: complement-beyond-relative
    doc: In "sagte Berg, der hier wohnt, dass …" the last clause is what was said.
    match:
      clause: {has: {via: cp, form: [dass, daß], previous: {form: ","}}, not: {via: re|cj}}
      relative: {to: clause, via: any+, is: {via: rc}, before: clause, not: takes-clause, lacks: {via: oc,
        is: takes-clause}}
      verb: {to: relative, via: sb any* rc, is: takes-clause, lacks: oc|oa}
    do:
      - attach: {node: clause, to: verb, as: oc}
    examples:
      - tree: >-
          sagte/VERB/sagen [sb Berg/PROPN [rc [sb der/PRON] lacht/VERB [punct ,]
          [oc [cp dass/SCONJ] [sb es/PRON] taut/VERB]]]
        edges: sagte -ccomp-> taut

  - id: condition-before-adverb
    doc: In "wenn …, dann …" the clause modifies the verb, as the adverb does.
    match:
      clause: {via: re, any: [{has: {via: cp, form: {not: [dass, daß, ob]}}}, {side: left, under: {form: dann}}]}
      adverb: {to: clause, form: [dann, so, deshalb, deswegen, daher, erst, dadurch]}
      verb: {to: adverb}
    do:
      - attach: {node: clause, to: verb, as: mo}
    examples:
      - tree: "[mo [re [cp wenn/SCONJ] [sb es/PRON] taut/VERB] so/ADV] geht [sb er/PRON]"
        edges: geht -advcl-> taut
      - tree: "[mo [re taut/VERB [sb es/PRON]] dann/ADV] geht [sb er/PRON]"
        edges: geht -advcl-> taut

  - id: clause-after-colon
    doc: A main clause after a colon or semicolon is no complement, unless the verb before it is one of saying.
    match:
      clause: {via: oc|re|mo|app|rs, side: right, is: independent-clause}
      head: {to: clause, not: takes-clause}
      verb: {to: head, via: any*, is: {via: root}, upos: [VERB, AUX], not: takes-clause}
      colon: {form: [":", ";"], after: head, before: clause, not: {next: {form: ['"', „, », «]}}}
    unless:
      - main: {from: verb, via: oc+, before: colon, is: takes-clause}
    do:
      - attach: {node: clause, to: verb, as: par}
    examples:
      - tree: "[sb sie/PRON] floh/VERB [punct :/PUNCT] [oc [sb es/PRON] brannte/VERB/VerbForm=Fin]"
        edges: floh -parataxis-> brannte
      - tree: "[sb sie/PRON] hat/AUX/haben [oc gesagt/VERB/sagen] [punct :] [oc [sb es/PRON] brennt/VERB/VerbForm=Fin]"
        fires: no

  - id: reporting-aside
    doc: In "Der Plan, sagt Berg, ist tot" the first phrase opens the clause that goes on after the second comma.
    match:
      verb: {is: takes-clause, VerbForm: Fin, via: root, has: oc}
      clause: {from: verb, via: oc, side: right, is: independent-clause, previous: {form: ","}}
      comma: {form: ",", before: verb, any: [{next: {same: verb}}, {next: {form: so, next: {same: verb}}}]}
    all:
      opening: {from: verb, via: {not: punct}, before: comma}
    do:
      - attach: {node: clause, as: root}
      - attach: {node: verb, to: clause, as: par}
      - attach: {node: opening, to: clause, as: "{opening.label}"}
    examples:
      - tree: >-
          [sb Öl/NOUN] [punct ,] sagt/VERB/sagen/VerbForm=Fin [sb er/PRON] [punct ,] [oc fehlt/VERB/VerbForm=Fin]
        edges: [fehlt -nsubj-> Öl, fehlt -parataxis-> sagt]
      - tree: >-
          [sb Öl/NOUN] [punct ,] [mo so/ADV] sagt/VERB/sagen/VerbForm=Fin [sb er/PRON] [punct ,]
          [oc fehlt/VERB/VerbForm=Fin]
        edges: fehlt -parataxis-> sagt

  - id: comment-on-clause
    doc: A clause with "was" comments on a main clause that has its object already.
    match:
      clause: {via: oc, side: right, VerbForm: Fin, has: {via: sb|oa, form: was, previous: {form: ","}}}
      verb: {to: clause, has: {via: oa|oc, before: clause, form: {not: [uns, euch]}}}
    unless:
      - verb: {is: takes-clause, lacks: {via: mo|op, upos: ADP, lemma: [zu, als]}}
      - verb: {has: {via: oc, is: takes-clause}}
    do:
      - relabel: {from: verb, to: clause, as: par}
    examples:
      - tree: "[sb er/PRON] kaufte [oa Land/NOUN] [punct ,] [oc [sb was/PRON] half/VERB/VerbForm=Fin]"
        edges: kaufte -parataxis-> half
      - tree: "[sb er/PRON] fragte/VERB/fragen [oa Bo/PROPN] [punct ,] [oc [sb was/PRON] half/VERB/VerbForm=Fin]"
        fires: no
      - tree: "[sb er/PRON] hat/AUX/haben [oc gefragt/VERB/fragen] [punct ,] [oc [sb was/PRON] half/VERB/VerbForm=Fin]"
        fires: no

  - id: second-particle
    doc: A verb has one particle, which comes last. One before it is an adverb or ends a prepositional phrase.
    match:
      particle: {via: svp}
      verb: {to: particle, has: {via: svp, after: particle}}
    do:
      - relabel: {from: verb, to: particle, as: mo}
    examples:
      - tree: "[sb er/PRON] weitete [oa es/PRON] [svp weiter/ADV] [svp aus/ADP]"
        edges: weitete -advmod-> weiter

  - id: second-complement-clause
    doc: A verb has one complement clause. A second one that is finite too goes on with the first.
    match:
      first: {via: oc, VerbForm: Fin}
      verb: {to: first}
      second: {from: verb, via: oc, VerbForm: Fin, after: first}
    unless:
      - {first: {before: verb}, second: {after: verb}}
    do:
      - attach: {node: second, to: first, as: cj}
    examples:
      - tree: "[oc [sb es/PRON] taut/VERB/VerbForm=Fin] [oc [sb es/PRON] tropft/VERB/VerbForm=Fin] sagt [sb er/PRON]"
        edges: taut -conj-> tropft
      - tree: "[oc [sb es/PRON] taut/VERB/VerbForm=Fin] sagt [sb er/PRON] [oc [sb es/PRON] tropft/VERB/VerbForm=Fin]"
        fires: no

  - id: clause-joined-to-phrase
    doc: A finite verb is coordinated with another verb, not with the noun or adjective before it.
    match:
      link: {any: [{via: cj, is: independent-clause}, {via: cd, has: {via: cj, is: independent-clause}}]}
      phrase: {to: link, via: cj|cd, upos: {not: [VERB, AUX, CCONJ]}}
      verb: {to: phrase, via: any+, VerbForm: Fin}
    unless:
      - nearer: {from: verb, via: any+, VerbForm: Fin, is: {to: phrase, via: any+}}
    do:
      - attach: {node: link, to: verb, as: "{link.label}"}
    examples:
      - tree: "[sb er/PRON] wurde/AUX/VerbForm=Fin [pd alt/ADV [cd und/CCONJ [cj starb/VERB/VerbForm=Fin]]]"
        edges: wurde -conj-> starb
      - tree: >-
          sagt/VERB/VerbForm=Fin [oc [sb er/PRON] kaufte/VERB/VerbForm=Fin [oa Brot/NOUN [cj ging/VERB/VerbForm=Fin]]]
        edges: kaufte -conj-> ging

  - id: particle-of-later-verb
    doc: A particle closes the clause of the last finite verb before it.
    match:
      particle: {via: svp}
      verb: {to: particle}
      later: {from: verb, via: "cd? cj", upos: VERB, VerbForm: Fin, after: verb, before: particle, lacks: svp}
    do:
      - attach: {node: particle, to: later, as: svp}
    examples:
      - tree: "[sb er/PRON] kam [cd und/CCONJ [cj fing/VERB/VerbForm=Fin]] [svp an/ADP]"
        edges: fing -compound:prt-> an

  - id: verbs-with-weder
    doc: After "weder" and a participle, "noch" joins a second one.
    match:
      weder: {form: weder}
      first: {to: weder, upos: VERB, VerbForm: [Part, Inf]}
      noch: {just-after: first, form: noch, via: mo}
      second: {to: first, upos: VERB, after: noch}
      auxiliary: {to: second, via: oc}
    do:
      - attach: {node: first, to: auxiliary, as: oc}
      - attach: {node: noch, to: first, as: cd}
      - attach: {node: second, to: noch, as: cj}
    examples:
      - tree: >-
          [sb er/PRON] hat/AUX/haben
          [oc [oa [cd weder/CCONJ] gekündigt/VERB/VerbForm=Part] [mo noch/ADV] verlängert/VERB/VerbForm=Part]
        edges: gekündigt -conj-> verlängert

lexicons:
  adverbial-markers: [weil, da, indem, obwohl, obgleich, nachdem, bevor, während, sodass, falls, sobald]
