version: 1
doc: >
  A main clause has one phrase before its finite verb, and the other verbs close it. These fields show where a parser
  has hung a phrase on the wrong word.
tested-with: de/facts
include: rules/families/verb-bracket/lexicons
stage: repair

marks:
  afterthought: A phrase that is added after its clause has closed.

patterns:
  verb-second:
    doc: A main clause, and its finite verb.
    match:
      clause: {lacks: [mark, {via: nsubj|obj|obl|advmod, PronType: [Rel, Int]}]}
      main: {to: clause, via: conj|parataxis*, is: {via: root}, lacks: mark}
      finite: {from: clause, via: "aux|cop?", VerbForm: Fin}
  after-comma:
    doc: A phrase whose first word follows a comma or a dash.
    any:
      - {previous: {is: pause}, lacks: {side: left}}
      - has: {side: left, any: [{previous: {is: pause}}, {has: {side: left, previous: {is: pause}}}]}
  pause: {doc: A comma or a dash., form: [",", "–", "—", "-"], upos: PUNCT}

rules:
  - id: phrase-before-colon
    doc: What stands before a colon or a semicolon is no part of the clause after it.
    match:
      colon: {form: [":", ";"]}
      verb: {after: colon, is: clausal, lacks: {via: aux|cop, before: colon}}
      phrase: {from: verb, via: nsubj|obj|iobj|obl|advmod|xcomp, before: colon}
    do:
      - relabel: {from: verb, to: phrase, as: dep}
    examples:
      - tree: "[obl [case Zum] Vergleich] [punct :] [nsubj Rom/PROPN] hat/VERB [obj Brunnen]"
        gives: Rom; hat; Brunnen
        never: Rom; hat; Zum Vergleich Brunnen

  - id: phrase-after-colon
    doc: What follows one only spells out a clause that is complete.
    match:
      colon: {form: [":", ";"]}
      verb: {before: colon, upos: VERB, has: {via: obj|obl|xcomp, before: colon}}
      phrase: {from: verb, via: obj|iobj|obl|advmod, after: colon}
    do:
      - relabel: {from: verb, to: phrase, as: parataxis}
    examples:
      - tree: "[nsubj Ada/PROPN] gewann/VERB [obj Preise] [punct :] [obj [det den] Pokal]"
        edges: gewann -parataxis-> Pokal

  - id: second-phrase-before-verb
    doc: One phrase stands before the finite verb of a main clause, so a second one there modifies the first.
    use: verb-second
    match:
      first: {from: clause, via: nsubj|obj|iobj|obl, before: finite, upos: [NOUN, PROPN, NUM]}
      second: {from: clause, via: obl, after: first, before: finite, has: case, not: after-comma}
    do:
      - attach: {node: second, to: first, as: nmod}
    examples:
      - tree: "[nsubj [det Der] Streit] [obl [case um] Geld] endet/VERB/VerbForm=Fin"
        gives: Der Streit um Geld; endet

  - id: phrase-after-superlative
    doc: The place that directly follows "the biggest maker" says among which it is the biggest.
    match:
      superlative: {via: amod, Degree: Sup}
      noun: {to: superlative, upos: NOUN, not: time}
      verb: {to: noun, via: "nsubj|obj|obl|xcomp nmod?", upos: VERB}
      phrase: {from: verb, via: obl, after: noun, not: time}
      preposition: {from: phrase, via: case, form: {in: place-prepositions}}
      last: {from: noun, via: "nmod|appos|flat*", just-before: preposition}
    do:
      - attach: {node: phrase, to: noun, as: nmod}
    examples:
      - tree: "[nsubj er/PRON] leitet/VERB [obj [amod größte/Degree=Sup] Werke] [obl [case in] Tirol/PROPN]"
        edges: Werke -nmod-> Tirol

  - id: afterthought
    doc: A phrase that a comma sets off after the verbs that close the clause.
    match:
      phrase: {via: obj|iobj|obl|advmod, side: right, is: after-comma}
      verb: {to: phrase, via: obj|iobj|obl|advmod, upos: VERB}
    any:
      - verb: {has: aux|mark}
      - verb: {via: acl}
      - particle: {from: verb, via: "compound:prt", before: phrase}
      - opener: {from: phrase, via: "case? advmod|cc", before: phrase}
      - object: {from: verb, via: obj, after: verb, before: phrase}
        phrase: {via: obj}
    unless:
      # The comma may only close a relative clause, after which the main one goes on.
      - inner: {from: verb, via: "any any* acl", after: verb, before: phrase}
        verb: {lacks: aux|mark|compound, not: {via: acl}}
        phrase: {via: obl|advmod}
    do:
      - mark: {phrase: afterthought}
    examples:
      - tree: "[nsubj er/PRON] [aux hat] gebaut/VERB [obl [punct ,] [case in] Rom/PROPN]"
        marks: {Rom: afterthought}
      - tree: "Mann/NOUN [acl [nsubj der/PRON] baut [obl [punct ,] [case in] Rom/PROPN]]"
        marks: {Rom: afterthought}
      - tree: "[nsubj er/PRON] baut/VERB [compound:prt an/ADP] [obl [punct ,] [case in] Rom/PROPN]"
        marks: {Rom: afterthought}
      - tree: "[nsubj er/PRON] baut/VERB [obl [punct ,] [advmod meist] [case in] Rom/PROPN]"
        marks: {Rom: afterthought}
      - tree: "[nsubj er/PRON] baut/VERB [obj Boote] [obj [punct ,] [det ein] Hobby]"
        marks: {Hobby: afterthought}
      - tree: "[nsubj er/PRON] [aux hat] gebaut/VERB [punct ,] [advmod leider]"
        marks: {leider: afterthought}
      - tree: >-
          [nsubj es/PRON] passt/VERB [iobj Bo/PROPN [acl [nsubj der/PRON] lacht]] [advmod [punct ,] [advmod nicht/PART]
          gut/ADJ]
        fires: no

  - id: loose-afterthought
    doc: Without a preposition, or with a conjunction, it comments on some phrase, and is not the verb's own.
    match:
      phrase: {is: afterthought, any: [{lacks: case}, {has: cc}, {has: {via: case, word: {in: example-prepositions}}}]}
      verb: {to: phrase}
    do:
      - relabel: {from: verb, to: phrase, as: parataxis}
    examples:
      - tree: "[nsubj er/PRON] [aux hat] [obj Boote] gebaut/VERB [obj [punct ,] [det ein] Hobby]"
        never: er; hat gebaut; ein Hobby
      - tree: "[nsubj er/PRON] [aux hat] gebaut/VERB [obl [punct ,] [cc und] [case in] Rom/PROPN]"
        edges: gebaut -parataxis-> Rom
      - tree: "[nsubj er/PRON] [aux hat] gebaut/VERB [obl [punct ,] [case wie] Ada/PROPN]"
        edges: gebaut -parataxis-> Ada
