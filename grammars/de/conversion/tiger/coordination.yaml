version: 1
doc: The place of the finite verb shows which clauses are joined, and where the second one begins.
tested-with: de/conversion/tiger
stage: rewrite
include: de/conversion/tiger/clauses

patterns:
  verb-second:
    doc: A finite verb that is followed by an argument or by the rest of its predicate, as in a main clause.
    is: independent-clause
    has: {side: right, any: [{via: sb|oa|da|pd|svp|op}, {via: oc, VerbForm: Part}, {via: mo, upos: [ADP, ADV]}]}
  subordinate-clause:
    doc: A finite verb that a conjunction or a relative pronoun has sent to the end.
    VerbForm: Fin
    any: [{via: rc}, {has: cp, not: {via: root}}]
  conjunct-before-verb:
    doc: A phrase after "und" that is all that stands before a finite verb without a subject.
    match:
      conjunction: {via: cd, form: [und, aber, doch]}
      noun: {from: conjunction, via: cj, upos: [NOUN, PROPN, PRON], after: conjunction}
      verb: {after: noun, is: verb-second, lacks: [sb|ep, {via: oa|da|pd|mo|op, side: left, after: conjunction}]}
      last: {from: noun, via: any*, just-before: verb, upos: {not: PUNCT}}
      first: {to: conjunction, via: any+, VerbForm: Fin, before: conjunction}
      unless:
        - nearer: {VerbForm: Fin, after: first, before: verb}

rules:
  - id: subject-of-root-taken-for-conjunct
    doc: In "A kostet 5 Euro und B kostet 6" the phrase after "und" opens the second clause. The first is the root.
    use: conjunct-before-verb
    match:
      verb: {via: root}
    do:
      - attach: {node: first, as: root}
      - attach: {node: verb, to: first, as: cj}
    examples:
      - tree: >-
          [mo [sb er/PRON] mag/VERB/VerbForm=Fin [oa Tee/NOUN [cd und/CCONJ [cj Bo/PROPN]]]]
          trinkt/VERB/VerbForm=Fin [oa Rum/NOUN]
        edges: [mag -conj-> trinkt, trinkt -nsubj-> Bo]

  - id: subject-taken-for-conjunct
    doc: And that phrase is the second verb's subject.
    use: conjunct-before-verb
    match:
      verb: {not: {to: first, via: any+}}
    do:
      - attach: {node: conjunction, to: first, as: cd}
      - attach: {node: verb, to: conjunction, as: cj}
      - attach: {node: noun, to: verb, as: sb}
    examples:
      - tree: >-
          [sb er/PRON] mag/VERB/VerbForm=Fin [oa Tee/NOUN [cd und/CCONJ [cj Bo/PROPN]]]
          [mo trinkt/VERB/VerbForm=Fin [oa Rum/NOUN]]
        edges: [mag -conj-> trinkt, trinkt -nsubj-> Bo]
      - tree: >-
          [sb Ada/PROPN] sagt/VERB/VerbForm=Fin [oc [sb er/PRON] mag/VERB/VerbForm=Fin [oa Tee/NOUN [cd und/CCONJ [cj
          Bo/PROPN]]]] [mo trinkt/VERB/VerbForm=Fin [oa Rum/NOUN]]
        edges: [mag -conj-> trinkt, not sagt -conj-> trinkt]

  - id: main-clause-joined-to-subordinate
    doc: A verb in second place is not joined to one in last place, but to the main clause above that.
    match:
      link: {via: cd, has: {via: cj, is: verb-second, not: {Mood: Sub}}}
      clause: {to: link, via: "cd? cj? cd", is: subordinate-clause}
      main: {to: clause, via: any+, is: independent-clause, before: clause}
    unless:
      - nearer: {from: main, via: any+, is: [independent-clause, {to: clause, via: any+}]}
    do:
      - attach: {node: link, to: main, as: cd}
    examples:
      - tree: >-
          [sb er/PRON] weiß/VERB/VerbForm=Fin [oc [cp dass/SCONJ] [sb es/PRON] taut/VERB/VerbForm=Fin
          [cd und/CCONJ [cj kauft/VERB/VerbForm=Fin [oa Salz/NOUN]]]]
        edges: weiß -conj-> kauft
      - tree: >-
          [sb Bo/PROPN] sagt/VERB/VerbForm=Fin [oc [sb er/PRON] weiß/VERB/VerbForm=Fin [oc [cp dass/SCONJ] [sb es/PRON]
          taut/VERB/VerbForm=Fin [cd und/CCONJ [cj kauft/VERB/VerbForm=Fin [oa Salz/NOUN]]]]]
        edges: [weiß -conj-> kauft, not sagt -conj-> kauft]
      - tree: >-
          [sb er/PRON] weiß/VERB/VerbForm=Fin [oc [cp dass/SCONJ] [sb es/PRON] taut/VERB/VerbForm=Fin [cd und/CCONJ [cj
          hat/AUX/haben/VerbForm=Fin [oc gestreut/VERB/VerbForm=Part]]]]
        edges: weiß -conj-> gestreut
      - tree: >-
          [sb er/PRON] weiß/VERB/VerbForm=Fin [oc [cp dass/SCONJ] [sb es/PRON] taut/VERB/VerbForm=Fin [cd und/CCONJ [cj
          wartet/VERB/VerbForm=Fin [mo draußen/ADV]]]]
        edges: weiß -conj-> wartet
      - tree: >-
          [sb er/PRON] grüßt/VERB/VerbForm=Fin [oa Leute/NOUN [rc [sb die/PRON] warten/VERB/VerbForm=Fin [cd und/CCONJ
          [cj kauft/VERB/VerbForm=Fin [oa Salz/NOUN]]]]]
        edges: grüßt -conj-> kauft

  - id: subordinate-joined-to-main-clause
    doc: And one in last place that has no subject goes on with the subordinate clause before it.
    match:
      link: {via: cd, under: {is: independent-clause}}
      verb: {from: link, via: cj, is: independent-clause, lacks: sb|ep, not: verb-second, has: {side: left}}
      clause: {is: subordinate-clause, before: link, not: {from: link, via: any+}}
    unless:
      - nearer: {VerbForm: Fin, after: clause, before: link}
    do:
      - attach: {node: link, to: clause, as: cd}
    examples:
      - tree: >-
          [sb er/PRON] weiß/VERB/VerbForm=Fin [oc [cp dass/SCONJ] [sb sie/PRON] kommt/VERB/VerbForm=Fin]
          [cd und/CCONJ [cj [oa Salz/NOUN] kauft/VERB/VerbForm=Fin]]
        edges: kommt -conj-> kauft
      - tree: >-
          [sb er/PRON] weiß/VERB/VerbForm=Fin [oc [cp dass/SCONJ] [sb sie/PRON] [mo [cp wenn/SCONJ] [sb es/PRON]
          friert/VERB/VerbForm=Fin] kommt/VERB/VerbForm=Fin] [cd und/CCONJ [cj [oa Salz/NOUN] kauft/VERB/VerbForm=Fin]]
        edges: [kommt -conj-> kauft, not friert -conj-> kauft]
