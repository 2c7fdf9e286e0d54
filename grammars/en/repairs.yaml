version: 1
doc: What parsers of English often draw wrongly, and word order shows.
tested-with: en/analysis
stage: repair
include: [en/repairs/stray-phrases, en/repairs/stray-clauses, en/repairs/parted-phrases, en/repairs/impossible-trees]

rules:
  - id: close-apposition
    doc: A name straight after a noun in the same role is that noun's name.
    before: second-subject
    match:
      verb: {}
      name: {from: verb, via: nsubj|obj|obl, upos: PROPN, lacks: case|det|cc, not: time}
      noun: {from: verb, via: nsubj|obj|obl, upos: [NOUN, PROPN], just-before: name, not: time}
    any:
      - {noun: {via: nsubj}, name: {via: nsubj}}
      - {noun: {via: obj}, name: {via: obj}}
      - {noun: {via: obl, side: right}, name: {via: obl}}
    do:
      - attach: {node: name, to: noun, as: appos}
    examples:
      - tree: "said/VERB [nsubj coach] [nsubj Ada/PROPN]"
        edges: coach -appos-> Ada
      - tree: "met/VERB [obj coach] [obj Ada/PROPN]"
        edges: coach -appos-> Ada
      - tree: "spoke/VERB [obl [case to] coach] [obl Ada/PROPN]"
        edges: coach -appos-> Ada

  - id: measure-of-adjective
    doc: In "is ten years old" the measure belongs to the adjective.
    match:
      adjective: {upos: ADJ}
      measure: {from: adjective, via: obl, just-before: adjective, lacks: case}
    do:
      - relabel: {from: adjective, to: measure, as: nmod}
    examples:
      - tree: "[nsubj Ada/PROPN] [cop is] [obl [nummod ten] years] old/ADJ"
        edges: old -nmod-> years

  - id: measure-of-participle
    doc: In "is two thirds finished" it belongs to the verb.
    match:
      verb: {upos: VERB}
      measure: {from: verb, via: obl, just-before: verb, lacks: case, not: time}
      auxiliary: {from: verb, via: aux, before: measure}
    do:
      - relabel: {from: verb, to: measure, as: compound}
    examples:
      - tree: "[nsubj it/PRON] [aux:pass is] [obl [nummod two] thirds] finished/VERB"
        edges: finished -compound-> thirds

  - id: preposition-of-passive
    doc: In "was paid for" the preposition has lost its object to the subject, and is part of the verb.
    match:
      verb: {is: passive}
      preposition: {from: verb, via: obl, upos: ADP, just-after: verb, lacks: any}
    unless:
      - verb: {via: acl, has: {via: nsubj, not: relative-pronoun}}
    do:
      - relabel: {from: verb, to: preposition, as: "compound:prt"}
      - set: {verb: {lemma: "{verb.lemma} {preposition.lemma}"}}
    examples:
      - tree: "[nsubj:pass it/PRON] [aux:pass was] paid/VERB [obl for/ADP]"
        edges: paid -compound:prt-> for
      - tree: "town/NOUN [acl:relcl [nsubj:pass it/PRON] [aux:pass was] sent/VERB [obl to/ADP]]"
        fires: no

  - id: trailing-participle
    doc: After a comma, an "-ing" clause at the end of a clause is about its subject, not about the nearest noun.
    match:
      participle:
        via: {exactly: acl}
        form: {regex: ".+ing|followed|accompanied|compared"}
        is: set-off
        lacks: mark|nsubj|aux
      noun: {to: participle, via: acl}
      verb: {to: noun, via: obj|obl nmod|conj*, upos: VERB, before: noun}
    do:
      - attach: {node: participle, to: verb, as: advcl}
    examples:
      - tree: "[nsubj Ada/PROPN] left/VERB [obj town [acl [punct ,] singing]]"
        edges: left -advcl-> singing

  - id: place-after-person
    doc: In "was founded by Ada in Leeds" the place is that of the event, as a name needs none to identify it.
    match:
      place: {via: nmod, entity: place, has: {via: case, form: in}}
      person: {to: place, upos: PROPN, entity: person, before: place}
      verb: {to: person, via: obj|obl, upos: VERB, before: person}
    do:
      - attach: {node: place, to: verb, as: obl}
    examples:
      - tree: "[nsubj we/PRON] met/VERB [obj Ada/PROPN/entity=person [nmod [case in] Leeds/PROPN/entity=place]]"
        edges: met -obl-> Leeds

  - id: phrase-inside-list
    doc: A phrase between two conjuncts modifies the first of them, not the verb.
    match:
      first: {via: obj|obl, has: conj}
      verb: {to: first, via: obj|obl}
      phrase: {from: verb, via: obl, after: first}
      conjunct: {from: first, via: conj, after: phrase}
    do:
      - attach: {node: phrase, to: first, as: nmod}
    examples:
      - conllu: |
          1 sell sell VERB _ _ 0 root _ _
          2 tea tea NOUN _ _ 1 obj _ _
          3 in in ADP _ _ 4 case _ _
          4 bags bag NOUN _ _ 1 obl _ _
          5 and and CCONJ _ _ 6 cc _ _
          6 rice rice NOUN _ _ 2 conj _ _
        edges: tea -nmod-> bags

  - id: stop-inside-quotation
    doc: A full stop or a comma before a closing quotation mark goes where that mark goes.
    match:
      quote: {via: punct, side: right, form: ["\"", "”", "'", "’"]}
      stop: {just-before: quote, via: punct, form: [".", ","]}
      head: {to: quote, lacks: {via: punct, same: stop}}
    do:
      - attach: {node: stop, to: head, as: punct}
    examples:
      - tree: "[punct '] [nsubj we/PRON] sang/VERB [obj songs [punct .]] [punct ']"
        edges: sang -punct-> .
