version: 1
doc: What Dutch has of its own.
tested-with: nl/facts
stage: stance

patterns:
  future: {replaces: yes, lemma: zullen, Tense: Pres}

add-to-patterns:
  quotation-mark: {or: {form: ",,"}}

rules:
  - id: presentative-er
    doc: The "er" of "er vielen doden" only fills a place. With "zijn" it says that something exists.
    stage: repair
    match:
      er: {via: advmod|expl|obl, form: er, lacks: case}
      verb: {to: er, has: nsubj, any: [{lemma: {not: zijn}}, {has: obl}]}
    do:
      - relabel: {from: verb, to: er, as: discourse}
      - mark: {er: connective}
    examples:
      - tree: "[advmod er] vielen/VERB [nsubj doden]"
        gives: doden; vielen
      - tree: "[advmod er] is/VERB/zijn [nsubj koffie] [obl [case in] [det de] keuken]"
        gives: koffie; is; in de keuken

  - id: focusing-phrase-in-pieces
    doc: A subject or an object has no preposition, so the "onder meer" before it is that phrase.
    stage: repair
    match:
      onder: {form: onder, via: case, next: {form: [meer, andere, anderen]}}
      word: {just-after: onder}
      noun: {to: onder, is: {via: nsubj|obj}, after: word}
    do:
      - relabel: {from: noun, to: onder, as: advmod}
      - attach: {node: word, to: onder, as: fixed}
    examples:
      - tree: "[nsubj Ada/PROPN] drinkt/VERB [obj [case onder] [det meer] thee]"
        gives: Ada; drinkt; thee

  - id: focusing-phrase
    doc: As "onder meer" or "onder andere".
    stage: repair
    match:
      onder: {form: onder}
      word: {just-after: onder, form: [meer, andere, anderen], lacks: {via: {not: [case, fixed, punct]}}}
      phrase: {to: onder, via: "case?", is: {to: word, via: "fixed?"}}
      head: {to: phrase}
    do:
      - relabel: {from: head, to: phrase, as: discourse}
      - mark: {phrase: connective}
    examples:
      - tree: "[nsubj Ada/PROPN] drinkt/VERB [obj [advmod onder/ADP [fixed meer/PRON]] thee]"
        gives: Ada; drinkt; thee
      - tree: "[nsubj Ada/PROPN] drinkt/VERB [obl [case onder] andere/ADJ] [obj thee]"
        gives: Ada; drinkt; thee

  - id: phrase-before-infinitive
    doc: The fixed phrase of "is van plan te gaan" or "is in staat te gaan" is part of the relation.
    stage: repair
    match:
      phrase: {via: obl, upos: ADP, has: fixed}
      verb: {to: phrase, has: [{via: mark, form: te}, {via: aux, VerbForm: Fin}]}
    do:
      - relabel: {from: verb, to: phrase, as: "compound:lvc"}
    examples:
      - tree: >-
          [nsubj hij/PRON] [aux is/VerbForm=Fin] [obl van/ADP [fixed plan/NOUN]] [obj kaas] [mark te/ADP] maken/VERB
        gives: hij; is van plan te maken; kaas

  - id: zou
    doc: What "zou" happen is only supposed, planned or heard of.
    match:
      zou: {via: aux, form: [zou, zouden]}
      clause: {to: zou, via: aux, is: predicate, not: [conditional, {has: {is: conditional}}]}
    do:
      - scope: {node: clause, kind: embedded, text: {word: zou}}
    examples:
      - tree: "[nsubj Ada/PROPN] [aux zou] [obj geld] [aux hebben/VerbForm=Inf] gestolen/VERB/VerbForm=Part"
        gives: Ada; zou hebben gestolen; geld [embedded]

  - id: consequence-with-dan
    doc: After a comma, "dan" takes up a condition, whatever the parser made of that.
    match:
      dan: {form: dan, previous: {form: ","}, next: {VerbForm: Fin}}
      clause: {to: dan, via: any+, is: {via: root}}
    unless:
      - condition: {is: conditional}
    do:
      - scope: {node: clause, kind: condition, text: {word: dan}}
    examples:
      - tree: "[parataxis Regent/NOUN] [punct ,] [advmod dan] sluit/VERB/VerbForm=Fin [nsubj [det de] markt]"
        gives: de markt; sluit [condition]
      - tree: "[advcl [mark Als] [nsubj het/PRON] regent] [punct ,] [advmod dan] gaan/VERB/VerbForm=Fin [nsubj we/PRON]"
        fires: no

  - id: source-after-aldus
    doc: As "…, aldus de minister" or "naar verluidt", wherever the parser hung it.
    match:
      word: {form: [aldus, verluidt]}
      clause: {to: word, via: any+, is: {via: root}}
    unless:
      - word: {form: aldus, previous: {upos: {not: PUNCT}}}
      - word: {form: aldus, not: {previous: {}}}
    do:
      - scope: {node: clause, kind: attribution, text: {word: word}}
    examples:
      - tree: "[nsubj het/PRON] helpt/VERB [parataxis [punct ,] [advmod aldus] Berg/PROPN]"
        gives: het; helpt [attribution]
      - {tree: "[nsubj het/PRON] werkt/VERB [advmod aldus]", fires: no}
      - {tree: "[advmod Aldus] werkt/VERB [nsubj het/PRON]", fires: no}

  - id: concessive-al
    doc: The "al" before a verb is a conjunction that concedes something, which may be unreal.
    stage: repair
    match:
      al: {form: al, via: advmod, is: clause-initial, next: {VerbForm: Fin}}
      clause: {to: al}
      main: {to: clause, via: advcl|parataxis|conj}
    do:
      - relabel: {from: clause, to: al, as: mark}
      - relabel: {from: main, to: clause, as: advcl}
    examples:
      - tree: "[nsubj ik/PRON] kom/VERB [parataxis [punct ,] [advmod al] regent/VerbForm=Fin [nsubj het/PRON]]"
        gives: [ik; kom, "het; regent [embedded]"]

examples:
  - {tree: "[punct ,,] ja/INTJ", marks: {",,": quotation-mark}}
