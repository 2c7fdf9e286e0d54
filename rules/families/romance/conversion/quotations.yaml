version: 1
doc: A quotation that is drawn as an ordinary clause would be asserted.
tested-with: fr/conversion/sequoia
stage: clauses

rules:
  - id: quotation-after-colon
    doc: The clause after a colon and a quotation mark is neither adverbial nor coordinated.
    before: speaker-after-quotation
    match:
      colon: {form: ":", next: {form: ["«", "“", "\""]}}
      clause: {via: advcl|conj, after: colon, is: finite, lacks: mark|cc}
      verb: {to: clause, before: colon}
    unless:
      - closing: {form: ["»", "”"], after: colon, before: clause, next: {form: ","}}
    do:
      - attach: {node: colon, to: clause, as: punct}
      - relabel: {from: verb, to: clause, as: parataxis}
    examples:
      - tree: "[nsubj il/PRON] rit/VERB [punct :] [advcl [punct «] [nsubj Bo/PROPN] ment/VERB/VerbForm=Fin]"
        edges: rit -parataxis-> ment
      - tree: >-
          titré/VERB [punct :] [punct «] [obj Non/PROPN] [punct »] [advcl [punct ,] [nsubj Bo/PROPN]
          ment/VERB/VerbForm=Fin]
        fires: no

  - id: reporting-conjunct
    doc: A verb of saying after a comma, with nothing said after it, reports the clause before.
    before: speaker-after-quotation
    match:
      verb:
        via: conj|advcl|xcomp|ccomp
        side: right
        lemma: {in: speech-words}
        lacks: [cc|mark|ccomp|aux:pass|expl, {via: nsubj, side: left}]
        VerbForm: {not: Ger}
      speaker: {from: verb, via: nsubj|obj|xcomp, after: verb, is: capitalised, lacks: case|mark}
      start: {from: verb, via: "aux?", previous: {form: ","}}
      clause: {to: verb, not: {lemma: {in: speech-words}}}
    do:
      - relabel: {from: clause, to: verb, as: parataxis}
      - relabel: {from: verb, to: speaker, as: nsubj}
    examples:
      - tree: "[nsubj il/PRON] neige/VERB [conj [punct ,] prévient/VERB/prévenir [xcomp Bo/PROPN]]"
        edges: [neige -parataxis-> prévient, prévient -nsubj-> Bo]
      - tree: "[nsubj il/PRON] neige/VERB [conj [nsubj Ada/PROPN [punct ,]] prévient/VERB/prévenir [obj Bo/PROPN]]"
        fires: no

  - id: quotation-as-adverbial
    doc: A clause with no conjunction, before a verb and its speaker, is what that verb reports.
    after: speaker-after-quotation
    match:
      clause:
        via: advcl|advmod|dep
        side: left
        is: finite
        lacks: [mark, {via: advmod|obl, side: left, is: relative-word}]
      verb: {to: clause, is: {via: root}, lacks: ccomp|xcomp}
    any:
      - verb: {lemma: {in: speech-words}, has: {via: nsubj, side: right}}
      - verb: {lemma: {in: speech-words}, has: {via: nsubj, previous: {via: aux}}}
      - closing: {form: ["»", "”", "\""], after: clause, next: {form: ",", just-before: verb}}
    do:
      - relabel: {from: verb, to: clause, as: ccomp}
    examples:
      - tree: "[advcl [nsubj il/PRON] neige/VERB/VerbForm=Fin] dit/VERB/dire [nsubj Bo/PROPN]"
        edges: dit -ccomp-> neige
      - tree: "[advcl [nsubj il/PRON] neige/VERB/VerbForm=Fin [punct »]] [punct ,] anticipe/VERB [nsubj Bo/PROPN]"
        edges: anticipe -ccomp-> neige
      - tree: "[advcl [nsubj il/PRON] neige/VERB/VerbForm=Fin] [aux a] [nsubj -t-elle/PRON] dit/VERB/dire"
        edges: dit -ccomp-> neige
