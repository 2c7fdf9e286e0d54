version: 1
doc: >
  The role of each oblique and clause; the first rule that fits gives it. A phrase is a `time`, a `place` or an
  `amount` only if it needs no preposition to be one: "in 2019" is a time, but "since 2019" has the role `since`.
tested-with: en/events
stage: oblique-roles

marks:
  unshortened: An argument that keeps its preposition, since it would seem to say the opposite without.

lexicons:
  time-prepositions:
    doc: Say when, and no more. "In", "on", "at".
    words: []
  age-nouns:
    doc: age
    words: []
  amount-prepositions:
    doc: Say for or by how much.
    words: []
  opposing-prepositions:
    doc: instead (of), unlike
    words: []
  venue-nouns:
    doc: Further places, besides the `place-nouns`, as "hospital" and "north".
    words: []
  bare-roles:
    doc: The roles of an indirect object, of what an object is said to be, and of an unmarked clause or phrase.
    words: {indirect: indirect, attribute: as, clause: clause, other: manner}

patterns:
  oblique:
    match:
      phrase: {via: deep-oblique, marks: {role: absent}}
  simply-marked:
    doc: A phrase with one preposition of one word.
    match:
      preposition: {from: phrase, via: case, lacks: fixed|case|advmod}
      noun: {from: phrase, via: "ref?", lacks: ref}
      unless:
        - second: {from: phrase, via: case, besides: preposition, upos: ADP}

add-to-patterns:
  linker: {not: {under: {via: case, is: unshortened}}}

rules:
  - id: participle-as-preposition
    doc: The role is `regarding`, not `regard`, and `in terms of`, not `in term of`.
    stage: roles
    match:
      participle: {via: case|fixed, upos: [VERB, AUX, NOUN]}
    do:
      - set: {participle: {lemma: "{participle.word}"}}
    examples:
      - tree: "[nsubj Ada] wrote [obl [case regarding/VERB/regard] maps]"
        gives: {subject: Ada, relation: wrote, regarding: maps}

  - id: article-inside-preposition
    doc: And `sobre la base de`, not `sobre el base de`.
    stage: roles
    match:
      article: {via: det|fixed, upos: DET, under: {via: det|fixed, is: {via: case|fixed}}}
    do:
      - set: {article: {lemma: "{article.word}"}}
    examples:
      - tree: "[nsubj Ada] decide/VERB [obl [case sobre [fixed la/DET/el] [fixed base/NOUN] [fixed de/ADP]] mapas]"
        tested-with: es/events
        gives: {subject: Ada, relation: decide, sobre la base de: mapas}

  - id: opposing-oblique
    doc: '"Without" and "except" stay with their phrase. So does any preposition that "only" or "not" modifies.'
    use: oblique
    any:
      - word:
          from: phrase
          via: case
          word: {in: [privative-prepositions, exceptive-prepositions, opposing-prepositions]}
      - word: {from: phrase, via: "case? advmod", any: [negator, scopal-adverb], before: preposition}
        preposition: {from: phrase, via: case}
    all:
      words: {from: phrase, via: case case|fixed*, not: fused}
    do:
      - set: {phrase: {role: "{words.word}", unshortened: yes}}
    examples:
      - tree: "[nsubj Ada] left [obl [case without] Bo/PROPN]"
        gives: {subject: Ada, relation: left, without: without Bo}
      - tree: "[nsubj Ada] sings [obl [advmod only] [case in] Rome/PROPN]"
        gives: {subject: Ada, relation: sings, in: only in Rome}
      - tree: "[nsubj Ada] sings [obl [case [advmod not] in] Rome/PROPN]"
        marks: {Rome: unshortened}

  - id: amount-oblique
    doc: A price or a measure.
    use: [oblique, simply-marked]
    match:
      noun: {is: sum-or-measure}
      preposition: {word: {in: amount-prepositions}}
    do:
      - set: {phrase: {role: amount, preposition: "{preposition.lemma}"}}
    examples:
      - tree: "[nsubj Ada] sold [obj it/PRON] [obl [case for] $/SYM [nummod 3]]"
        gives: {subject: Ada, relation: sold, object: it, amount: $ 3}

  - id: time-oblique
    doc: A date after "in", "on" or "at". An age or a length of time is none.
    use: [oblique, simply-marked]
    match:
      noun: {is: date, word: {not: {in: age-nouns}}}
      preposition: {word: {in: time-prepositions}}
    unless:
      - noun: {upos: NOUN, Number: Plur, has: {via: nummod, side: left, not: year-number}, lacks: det|amod}
    do:
      - set: {phrase: {role: time, preposition: "{preposition.lemma}"}}
    examples:
      - tree: "[nsubj Ada] left [obl [case in] 2019/NUM]"
        gives: {subject: Ada, relation: left, time: 2019}
      - tree: "[nsubj Ada] won [obl [case in] [nummod two] years/NOUN/year/Number=Plur]"
        fires: no

  - id: place-oblique
    doc: A place after one of these. One in the accusative says whither, not where.
    use: [oblique, simply-marked]
    match:
      preposition: {word: {in: locating-prepositions}}
      phrase: {lacks: {via: det|case, Case: Acc}}
    any:
      - noun: {any: [{entity: place, form: {not: {regex: '\p{Ll}+'}}}, {word: {in: [place-nouns, venue-nouns]}}]}
      - {noun: {is: proper-name, entity: absent}, preposition: {word: {in: place-prepositions}}}
    do:
      - set: {phrase: {role: place, preposition: "{preposition.lemma}"}}
    examples:
      - tree: "[nsubj Ada] lives [obl [case in] Rome/PROPN]"
        gives: {subject: Ada, relation: lives, place: Rome}
      - tree: "[nsubj Ada] died [obl [case at] Deal/PROPN/entity=place]"
        gives: {subject: Ada, relation: died, place: Deal}
      - tree: "[nsubj Ada] died [obl [case at] home]"
        gives: {subject: Ada, relation: died, place: home}
      - tree: "[nsubj Ada] came [obl [case from] [case in] Rome/PROPN]"
        fires: no

  - id: prepositional-oblique
    doc: Any other phrase is named by its preposition.
    use: oblique
    match:
      phrase: {has: case}
    all:
      words: {from: phrase, via: case case|fixed|det*, not: fused}
    do:
      - set: {phrase: {role: "{words.lemma}", preposition: "{words.lemma}"}}
    examples:
      - tree: "[nsubj Ada] waited [obl [case since] 2019/NUM]"
        gives: {subject: Ada, relation: waited, since: 2019}

  - id: unmarked-oblique
    doc: A phrase without a preposition has its role by its kind.
    use: oblique
    optional:
      - amount: {same: phrase, is: sum-or-measure}
      - date: {same: phrase, any: [date, {word: {in: time-adverbs}}, {upos: [ADV, ADJ], has: {via: obl|nmod, is: date}}]}
    do:
      - set: {phrase: {role: "{bare-roles[other]}"}}
      - set: {date: {role: time}, amount: {role: amount}}
    examples:
      - tree: "[nsubj Ada] left [obl yesterday]"
        gives: {subject: Ada, relation: left, time: yesterday}
      - tree: "[nsubj Ada] left [obl Monday/PROPN]"
        gives: {subject: Ada, relation: left, time: Monday}
      - tree: "[nsubj Ada] left [advmod later]"
        gives: {subject: Ada, relation: left, time: later}
      - tree: "[nsubj Ada] left [advmod [obl [det a] year] on]"
        gives: {subject: Ada, relation: left, time: a year on}

  - id: indirect-object
    doc: '"Gave Bo the map" is "gave the map to Bo".'
    before: unmarked-oblique
    use: oblique
    match:
      phrase: {via: iobj}
    do:
      - set: {phrase: {role: "{bare-roles[indirect]}"}}
    examples:
      - tree: "[nsubj Ada] gave [iobj Bo] [obj maps]"
        gives: {subject: Ada, relation: gave, object: maps, to: Bo}

  - id: predicated-oblique
    doc: What somebody is named or made.
    before: unmarked-oblique
    use: oblique
    match:
      phrase: {via: attr}
    do:
      - set: {phrase: {role: "{bare-roles[attribute]}"}}
    examples:
      - tree: "[nsubj Ada] made [obj Bo] [xcomp happy/ADJ]"
        gives: {subject: Ada, relation: made, object: Bo, as: happy}

  - id: clause-as-object
    doc: The clause of a verb with no other object is its object.
    match:
      clause: {via: deep-clause, not: [{via: advcl}, {via: obl, VerbForm: Fin}]}
      verb: {to: clause, via: deep-clause, any: [agentless, {lacks: deep-object}]}
    do:
      - set: {clause: {role: object}}
    examples:
      - tree: "[nsubj Ada] said/VERB/say [ccomp [mark that] [nsubj Bo] left]"
        gives: [{subject: Ada, relation: said, object: that Bo left}, "Bo; left [attribution]"]
      - tree: "[nsubj:pass Ada] [aux:pass was] told [ccomp [mark that] [nsubj Bo] left]"
        gives: {subject: Ada, relation: was told, object: that Bo left}

  - id: marked-clause
    doc: An adverbial clause is named by its conjunction.
    match:
      clause: {via: deep-clause, is: {via: advcl}, has: mark, lacks: {via: mark, word: {in: negative-markers}}}
    all:
      words: {from: clause, via: mark case|fixed*}
    do:
      - set: {clause: {role: "{words.word}", preposition: "{words.word}"}}
    examples:
      - tree: "[nsubj Ada] won [advcl [mark by] cheating/VERB/VerbForm=Ger]"
        gives: [{subject: Ada, relation: won, by: cheating}]

  - id: other-clause
    doc: Any other keeps all its words.
    match:
      clause: {via: deep-clause}
    do:
      - set: {clause: {role: "{bare-roles[clause]}"}}
    examples:
      - tree: "[nsubj Ada] asked/VERB/ask [obj Bo] [xcomp [mark to] leave]"
        gives: [{subject: Ada, relation: asked, object: Bo, clause: to leave}, "Bo; leave [command]"]
