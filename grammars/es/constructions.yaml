version: 1
doc: What Spanish has of its own.
tested-with: es/facts
include: rules/families/romance/iberian

add-to-rules:
  subject-control:
    # In "las risas se crean grabando al público" it is not they that record.
    unless:
      - {verb: {via: advcl, VerbForm: Ger, not: set-off}, governor: {has: "expl:pass"}}
    examples:
      - tree: "[nsubj risas] [expl:pass se/PRON] crean/VERB [advcl grabando/VERB/VerbForm=Ger [obj voces]]"
        never: risas; grabando; voces
        fires: no

rules:
  - id: de-with-infinitive
    doc: An opening "de haberlo sabido" or "de seguir así" is a condition.
    before: conditional-clause
    match:
      clause: {side: left, via: advcl, is: [predicate, non-finite], has: {via: mark, form: de, lacks: fixed}}
      governor: {to: clause, via: advcl}
    do:
      - scope: {node: clause, under: governor, kind: condition, text: {subtree: clause}}
      - mark: {clause: conditional}
    examples:
      - tree: "[advcl [mark De] llover/VERB/VerbForm=Inf] [nsubj Ada/PROPN] saldrá/VERB"
        gives: Ada; saldrá [condition]

  - id: subject-after-dative
    doc: What pleases in "le gusta el jazz y toca el bajo" is not the subject of the second verb.
    stage: dropped-subjects
    before: dropped-subject
    match:
      subject: {via: nsubj, shared: no, side: right}
      first: {to: subject, shared: no, has: {via: iobj|obj|obl, form: [le, les, me, nos, te]}, lacks: expl}
      second: {from: first, via: conj, has: {via: nsubj, same: subject}}
    do:
      - unlink: {from: second, to: subject}
    examples:
      - tree: "[iobj le/PRON] gusta/VERB [nsubj [det el] jazz] [conj [cc y] toca/VERB [obj [det el] bajo]]"
        gives: "; toca; el bajo"

  - id: estar-de-acuerdo
    doc: Who "está de acuerdo con" somebody agrees with them, and cites no source.
    before: light-verb
    match:
      noun: {form: acuerdo, via: obl, side: right, has: {via: case, form: de}, not: set-off}
      verb: {to: noun, lemma: [estar, poner, mostrar, quedar]}
    all:
      obliques: {from: noun, via: nmod}
    do:
      - relabel: {from: verb, to: noun, as: "compound:lvc"}
      - attach: {node: obliques, to: verb, as: obl}
    examples:
      - tree: "[nsubj Ada/PROPN] está/VERB/estar [obl [case de] acuerdo [nmod [case con] Bo/PROPN]]"
        gives: Ada; está de acuerdo con; Bo

  - id: impersonal-conjunct
    doc: In "el coste sube y se espera que baje" the second verb has no subject.
    stage: dropped-subjects
    before: dropped-subject
    match:
      verb: {via: conj, has: [ccomp, {via: "expl:pass|expl:impers"}]}
      subject: {from: verb, via: nsubj, shared: yes}
    do:
      - unlink: {from: verb, to: subject}
    examples:
      - tree: "[nsubj coste] sube/VERB [conj [cc y] [expl:pass se/PRON] espera/VERB [ccomp [mark que] baje]]"
        gives: "; se espera; que baje"

  - id: cleft-of-circumstance
    doc: In "fue en 1492 cuando llegó" and "es en Lima donde vive" the phrase belongs to the clause.
    before: cleft-of-oblique
    match:
      adverb: {form: [cuando, donde], via: mark|advmod, not: {previous: {form: ","}}}
      clause: {to: adverb, not: subjunctive}
      copula:
        to: clause
        via: "attr|obl? advcl|acl"
        lemma: ser
        Mood: {not: Cnd}
        lacks: [nsubj|csubj|aux, {via: advmod, is: negator}]
      focus: {from: copula, via: attr|obl, after: copula, before: adverb, has: {via: case, just-after: copula}}
    do:
      - attach: {node: clause, to: copula, as: parataxis}
      - attach: {node: focus, to: clause, as: obl}
      - attach: {node: adverb, to: copula, as: dep}
      - mark: {copula: cleft}
    examples:
      - tree: "[cop Fue/AUX/ser] [case en] 1492/NUM [advcl [mark cuando] [nsubj Colón/PROPN] llegó]"
        gives: Colón; llegó en; 1492
        never: "; Fue en; 1492"
