version: 1
doc: What French has of its own.
tested-with: fr/facts

include: rules/analysis/overt-subjects

lexicons:
  street-nouns:
    doc: Nouns that follow a house number.
    words: [rue, avenue, boulevard, place, quai, allée, impasse, chemin, route, cours, faubourg]
  focused-adverbs:
    doc: Adverbs that a cleft stresses.
    words: [alors, ainsi, là, ici, ensuite, aussi, seulement, maintenant, aujourd'hui, hier]

add-to-patterns:
  time: {or: {form: [début, fin], lacks: det, has: {via: nmod, any: [{upos: NUM}, {word: {in: [months, time-nouns]}}]}}}

rules:
  - id: ne-que
    doc: '"Ne … que" means "only", and negates nothing. Both words stay, with all that lies between them.'
    after: negative-argument
    match:
      verb: {is: negated}
      ne: {from: verb, via: advmod, lemma: ne}
      que: {from: verb, via: "xcomp* obj|obl|attr? advmod|mark|case", form: [que, qu', qu’], after: ne}
      host: {from: verb, via: any*, has: {via: any, same: que}}
    unless:
      - other: {from: verb, via: advmod, any: [negator, {form: plus}], lemma: {not: [ne, que]}}
    do:
      - unset: {verb: negated}
      - mark: {que: marker}
      - relabel: {from: host, to: que, as: advmod}
    examples:
      - tree: "[nsubj Ada/PROPN] [advmod ne] boit/VERB [obj [advmod que] [det du] thé]"
        marks: {boit: not negated}
        gives: Ada; ne boit; que du thé
      - tree: "[nsubj Ada/PROPN] [advmod ne] boit/VERB [obj [mark que] [det du] thé]"
        gives: Ada; ne boit; que du thé
      - tree: "[nsubj Ada/PROPN] [advmod ne] boit/VERB [advmod pas] [obj [advmod que] [det du] thé]"
        fires: no
      - tree: "[nsubj Ada/PROPN] [advmod ne] boit/VERB [advmod plus] [obj [advmod que] [det du] thé]"
        fires: no

  - id: expletive-ne
    doc: After "avant que", a verb of fearing or a comparative, a lone "ne" negates nothing.
    before: correction
    match:
      ne: {via: advmod, lemma: ne}
      verb: {to: ne, lemma: {not: [pouvoir, savoir, oser, cesser]}, has: mark}
    any:
      - verb: {any: [subjunctive, {has: {via: mark, form: [avant, moins]}}]}
      - comparative: {via: advmod, form: [plus, moins, mieux], before: ne}
        verb: {via: advcl, has: {via: mark, lemma: que}}
    unless:
      - partner: {from: verb, via: any+, besides: ne, any: [negator, negative, {form: [plus, personne]}]}
      - que: {from: verb, via: any+, after: ne, lemma: que}
    do:
      - mark: {ne: connective}
    examples:
      - tree: "[nsubj Ada/PROPN] part/VERB [advcl [mark avant] [nsubj Bo/PROPN] [advmod ne] vienne/VERB/Mood=Sub]"
        marks: {vienne: not negated}
      - tree: "[nsubj Ada/PROPN] craint/VERB [ccomp [mark que] [nsubj Bo/PROPN] [advmod ne] vienne/VERB/Mood=Sub]"
        marks: {vienne: not negated}
      - tree: "[nsubj Ada/PROPN] part/VERB [advcl [mark avant] [nsubj Bo/PROPN] [advmod ne] rentre]"
        marks: {rentre: not negated}
      - tree: "[nsubj Ada/PROPN] lit/VERB [advmod plus] [advcl [mark que] [nsubj Bo/PROPN] [advmod ne] croit]"
        marks: {croit: not negated}
      - tree: "[nsubj Ada/PROPN] part/VERB [advcl [mark avant] [nsubj Bo/PROPN] [advmod ne] rentre [advmod pas]]"
        fires: no
      - tree: "[nsubj Ada/PROPN] part/VERB [advcl [mark avant] [nsubj Bo/PROPN] [advmod ne] voie [obj rien/PRON]]"
        fires: no
      - tree: "[nsubj Ada/PROPN] part/VERB [advcl [mark avant] [nsubj Bo/PROPN] [advmod ne] voie [obj personne/PRON]]"
        fires: no
      - tree: >-
          [nsubj Ada/PROPN] part/VERB [advcl [mark avant] [nsubj Bo/PROPN] [advmod ne] boive [obj [advmod que] [det du]
          thé]]
        fires: no

  - id: resumed-subject
    doc: In "le problème, c'est …" and "Ada vient-elle" the pronoun repeats the subject.
    before: second-subject
    match:
      pronoun: {via: nsubj, upos: PRON, any: [dummy-subject, {form: {regex: "-.+"}}]}
      verb: {to: pronoun}
      noun: {from: verb, via: nsubj, before: pronoun, not: [time, relative-pronoun]}
    unless:
      - {noun: {via: "nsubj:outer"}, pronoun: {not: {via: "nsubj:outer"}}}
    do:
      - relabel: {from: verb, to: pronoun, as: "expl:comp"}
    examples:
      - tree: "[nsubj Ada/PROPN [punct ,]] [nsubj c'/PRON] [cop est] [det une] pilote/NOUN"
        gives: Ada; c' est; une pilote
      - tree: "[nsubj Ada/PROPN] vient/VERB [nsubj -elle/PRON]"
        edges: vient -expl:comp-> -elle
      - tree: "[nsubj:outer [det le] problème] [cop est] [mark que] [nsubj il/PRON] pleut/VERB"
        fires: no

  - id: d-apres
    doc: '"D''après" names a source, and no time.'
    stage: stance
    match:
      de: {form: [d', d’], next: {form: après}}
      source: {to: de, via: case|advmod, after: de}
      clause: {to: source, via: obl|advmod, is: predicate}
    do:
      - scope: {node: clause, kind: attribution, text: {subtree: source}}
      - mark: {source: [information-source, connective]}
      - relabel: {from: clause, to: source, as: discourse}
    examples:
      - tree: "[obl [case D' [fixed après/ADP]] Bo/PROPN] [nsubj Ada/PROPN] vend/VERB [obj tout/PRON]"
        gives: Ada; vend; tout [attribution]
        never: "Ada; vend tout D' après; Bo [attribution]"

  - id: il-y-a
    doc: Beside another verb, "il y a dix ans" says when.
    before: modifier-of-verb
    match:
      a: {form: a, previous: {form: y}, via: advcl|acl|parataxis|obl|nmod|ccomp, lacks: mark|cc}
      period: {from: a, via: obj|obl, side: right, is: time, lacks: case}
      head: {to: a}
    all:
      pronouns: {from: a, via: nsubj|expl|iobj|obl, side: left}
      others: {from: a, via: obl|advcl|conj, side: right}
    do:
      - attach: {node: period, to: head, as: nmod}
      - attach: {node: a, to: period, as: case}
      - attach: {node: pronouns, to: a, as: fixed}
      - attach: {node: others, to: head, as: "{others.label}"}
      - set: {a: {upos: ADP}}
    examples:
      - tree: "[nsubj Ada/PROPN] partit/VERB [advcl [expl il] [expl y] a [obj [nummod dix] ans/NOUN/an]]"
        gives: Ada; partit il y a; dix ans

  - id: cleft-of-adverb
    doc: In "c'est alors qu'il part" the first words only stress the adverb.
    before: predicated-clause
    match:
      it: {via: nsubj|expl, form: [c', c’, ce], next: {via: cop}}
      copula: {just-after: it, Mood: {not: Cnd}}
      adverb: {just-after: copula, via: advmod|mark, form: {in: focused-adverbs}}
      that: {just-after: adverb, via: mark|fixed, word: {in: complementisers}}
      verb: {to: copula, upos: VERB}
    do:
      - relabel: {from: verb, to: it, as: discourse}
      - relabel: {from: verb, to: copula, as: discourse}
      - attach: {node: that, to: verb, as: discourse}
      - relabel: {from: verb, to: adverb, as: advmod}
      - set: {copula: {upos: PART}}
    examples:
      - tree: "[nsubj c'/PRON] [cop est] [advmod alors] [mark que] [nsubj Ada/PROPN] quitte/VERB [obj Lyon/PROPN]"
        gives: Ada; quitte; Lyon

  - id: cleft-of-phrase
    doc: In "c'est avec peine qu'il part" the phrase belongs to the clause, whatever its preposition.
    before: cleft-of-oblique
    match:
      it: {via: nsubj, form: [c', c’, ce]}
      copula: {to: it, upos: AUX, lacks: [aux, {via: advmod, is: negator}], Mood: {not: Cnd}}
      focus: {from: copula, via: attr, has: {via: case, not: {word: {in: genitive-prepositions}}}}
      clause: {from: copula, via: "attr? nmod* advcl|ccomp|acl|dep", after: focus, has: nsubj, not: subjunctive}
      that: {from: clause, via: mark|obj, form: [que, qu', qu’]}
    do:
      - attach: {node: clause, to: copula, as: parataxis}
      - attach: {node: focus, to: clause, as: obl}
      - attach: {node: that, to: copula, as: dep}
      - mark: {copula: cleft}
    examples:
      - tree: >-
          [nsubj c'/PRON] [cop est] [case avec] peine/NOUN [acl [mark que] [nsubj Bo/PROPN] quitte [obj Lyon/PROPN]]
        gives: [Bo; quitte; Lyon, Bo; quitte Lyon avec; peine]

  - id: cleft-of-noun
    doc: In "c'est le maire qui signe" the "c'est" says nothing either.
    after: cleft
    match:
      it: {via: nsubj, form: [c', c’, ce]}
      copula: {to: it, upos: AUX}
      focus: {from: copula, via: attr, upos: [NOUN, PROPN], any: [definite, {has: flat}], not: ranked, lacks: case}
      clause: {from: focus, via: "nmod|appos* acl", has: {via: nsubj, form: qui}}
    any:
      - clause: {not: set-off}
      # The comma before the clause only closes an aside.
      - aside: {from: focus, via: appos|nmod, is: set-off, before: clause}
    do:
      - attach: {node: clause, to: focus, as: "acl:relcl"}
      - mark: {copula: cleft}
    examples:
      - tree: >-
          [nsubj c'/PRON] [cop est] [det le] maire/NOUN [nmod [case de] Lyon/PROPN [acl:relcl [nsubj qui/PRON] signe]]
        gives: le maire de Lyon; signe
      - tree: >-
          [nsubj c'/PRON] [cop est] Mme/NOUN [flat Roy/PROPN] [nmod [punct ,] [case de] Lyon/PROPN [acl:relcl [punct ,]
          [nsubj qui/PRON] signe]]
        gives: Mme Roy , de Lyon; signe
        never: [c'; est; Mme Roy, Lyon; signe]

  - id: en-before-verb
    doc: The "en" of "il en devient le chef" stands with its verb, although it completes the noun.
    stage: repair
    match:
      en: {form: en, via: nmod, upos: PRON}
      verb: {to: en, via: any nmod, upos: VERB, after: en}
    do:
      - attach: {node: en, to: verb, as: "expl:comp"}
    examples:
      - conllu: |
          1 Bo      Bo      PROPN _ _ 3 nsubj _ _
          2 en      en      PRON  _ _ 5 nmod  _ _
          3 devient devenir VERB  _ _ 0 root  _ _
          4 le      le      DET   _ _ 5 det   _ _
          5 chef    chef    NOUN  _ _ 3 xcomp _ _
        gives: Bo; en devient; le chef

  - id: cleft-with-ne-que
    doc: In "ce n'est qu'en mai que Bo part" the first words negate nothing.
    before: second-subject
    match:
      ne: {form: [n', n’], previous: {form: ce}, next: {lemma: être}}
      it: {just-before: ne}
      copula: {just-after: ne, via: aux|cop}
      only: {just-after: copula, form: [que, qu', qu’]}
      verb: {to: copula, upos: VERB}
      that: {from: verb, via: mark, after: only, form: [que, qu', qu’]}
    do:
      - attach: {node: that, to: verb, as: discourse}
      - absorb: {node: it, into: that}
      - absorb: {node: ne, into: that}
      - absorb: {node: copula, into: that}
      - absorb: {node: only, into: that}
    examples:
      - tree: >-
          [nsubj ce/PRON] [advmod n'] [aux est/AUX/être] [mark qu'] [obl [case en] mai] [mark que] [nsubj Bo/PROPN]
          part/VERB
        gives: Bo; part en; mai

  - id: que-before-preposition
    doc: In "ne repose que sur un pilier" the "que" stays before the preposition.
    after: ne-que
    match:
      que: {via: advmod, is: marker, form: [que, qu', qu’], next: {via: case}}
      noun: {to: que, is: {via: obl}}
      verb: {to: noun, just-before: que}
    do:
      - attach: {node: que, to: verb, as: advmod}
    examples:
      - tree: "[nsubj Ada/PROPN] [advmod ne] vit/VERB [obl [mark que] [case de] pain]"
        gives: Ada; ne vit que de; pain

  - id: avant-tout
    doc: In "est avant tout un jeu" the two words are an adverb, and no preposition and determiner.
    stage: repair
    before: fixed-expression
    match:
      tout: {form: tout, via: amod|det|advmod, previous: {form: avant}, next: {form: {not: le}}}
      avant: {just-before: tout, via: case}
      word: {to: avant, has: cop, after: tout}
    do:
      - attach: {node: tout, to: word, as: advmod}
      - attach: {node: avant, to: tout, as: fixed}
    examples:
      - tree: "[nsubj Bo/PROPN] [cop est] [case avant] [amod tout] [det un] poète/NOUN"
        gives: Bo; est; un poète

  - id: house-number
    doc: In "au 8, rue Hoche" the number is part of the address.
    stage: repair
    match:
      street: {form: {in: street-nouns}, via: appos|nmod|obl|conj, previous: {form: ","}}
      comma: {just-before: street}
      number: {just-before: comma, upos: NUM, has: {via: case, form: [au, du]}}
    do:
      - attach: {node: street, to: number, as: flat}
      - attach: {node: comma, to: number, as: flat}
    examples:
      - tree: "[nsubj Bo/PROPN] vit/VERB [obl [case au] 8/NUM] [obl [punct ,] rue [nmod Hoche/PROPN]]"
        never: Bo; vit au; 8

  - id: ratio
    doc: A town that "compte un lit pour 900 habitants" has more than one.
    stage: polarity
    match:
      verb: {lemma: [compter, avoir], has: obj}
      base: {from: verb, via: "obj? nmod* nmod|obl", side: right, has: [nummod, {via: case, form: pour}], not: time}
    do:
      - mark: {verb: downward}
    examples:
      - tree: "[nsubj Lyon/PROPN] compte/VERB/compter [obj [det un] bar [nmod [case pour] [nummod 900] habitants]]"
        gives: Lyon; compte; un bar pour 900 habitants

examples:
  - tree: "[nsubj Ada/PROPN] part/VERB [obl début/NOUN [nmod 2020/NUM]]"
    marks: {début: time}
  - tree: "[nsubj Ada/PROPN] part/VERB [obl fin/NOUN [nmod mai]]"
    marks: {fin: time}
