version: 1
doc: Trees that no treebank has but spaCy's parsers make, and what was most likely meant.
include: rules/conversion/stages
tested-with: fr/conversion/sequoia

patterns:
  bare-nominal: {upos: [NOUN, PROPN], lacks: [cop, nsubj, advmod, orphan]}

stage: repairs

rules:
  - id: hyphenated-word
    doc: A parser that learnt `ex-ministre` as one word hangs its later tokens on the first.
    match:
      first: {}
      hyphen: {from: first, just-after: first, form: "-", via: {not: [punct, case, cc]}}
      last: {from: first, just-after: hyphen, via: {not: [nsubj, obj, expl]}, upos: [NOUN, PROPN, ADJ]}
    do:
      - unlink: {from: first, to: last}
      - move-heads: {from: first, to: last}
      - relabel: {from: first, to: hyphen, as: punct}
      - move-dependents: {from: first, to: last}
      - attach: {node: first, to: last, as: compound}
    examples:
      - tree: "voit [obj [det un] ex [obl -/NOUN] [obl ministre]]"
        edges: ["voit -obj-> ministre", "ministre -compound-> ex", "ministre -det-> un"]

  - id: noun-joined-to-verb
    doc: A noun is coordinated with the complement before it, not with that complement's verb.
    match:
      verb: {upos: VERB}
      conjunct: {from: verb, via: conj, is: bare-nominal}
      complement: {from: verb, via: [obj, obl], after: verb, before: conjunct}
    unless:
      - nearer: {from: verb, via: {not: punct}, after: complement, before: conjunct}
    do:
      - attach: {node: conjunct, to: complement, as: conj}
    examples:
      - tree: "takes [dobj tea/NOUN] [cc or] [conj milk/NOUN]"
        tested-with: en/conversion/clearnlp
        edges: ["tea -conj-> milk"]
      - tree: "takes [dobj tea/NOUN] [advmod here] [cc or] [conj milk/NOUN]"
        tested-with: en/conversion/clearnlp
        fires: no

  - id: clause-joined-to-noun
    doc: A clause with a subject is coordinated with the verb, not with its complement.
    match:
      verb: {upos: VERB}
      complement: {from: verb, via: [obj, obl], side: right, lacks: cop}
      clause: {from: complement, via: conj, has: [nsubj, cc], lacks: {via: nsubj, PronType: Rel}}
    do:
      - attach: {node: clause, to: verb, as: conj}
    examples:
      - tree: "prend [obj thé [conj [cc et] [nsubj elle/PRON] rit/VERB]]"
        edges: ["prend -conj-> rit"]

  - id: two-subjects-with-a-conjunction
    doc: Two subjects with a conjunction between them are one.
    match:
      verb: {}
      first: {from: verb, via: nsubj}
      second: {from: verb, via: nsubj, after: first, before: verb}
      conjunction: {from: verb, via: cc, after: first, before: second}
    do:
      - attach: {node: second, to: first, as: conj}
      - attach: {node: conjunction, to: second, as: cc}
    examples:
      - tree: "[nsubj Luc/PROPN] [cc et] [nsubj Léa/PROPN] rient"
        edges: ["Luc -conj-> Léa", "Léa -cc-> et"]

  - id: two-subjects-with-a-comma
    doc: Of two subjects with only a comma between them, the second is an apposition.
    match:
      verb: {}
      first: {from: verb, via: nsubj, upos: [NOUN, PROPN]}
      second: {from: verb, via: nsubj, upos: [NOUN, PROPN], after: first, before: verb}
      start: {from: second, via: any*, previous: {form: ","}, after: first}
    unless:
      - between: {from: verb, via: {not: punct}, after: first, before: second}
      - start: {after: second}
    do:
      - attach: {node: second, to: first, as: appos}
    examples:
      - tree: "[nsubj Luc/PROPN] [punct ,] [nsubj [det un] médecin] [punct ,] rit"
        edges: ["Luc -appos-> médecin"]
      - tree: "[nsubj Luc/PROPN] [advmod hier] [punct ,] [nsubj médecin] rit"
        fires: no
      - tree: "[nsubj Luc/PROPN] [nsubj médecin [punct ,] [amod jeune]] rit"
        fires: no

  - id: apposition-in-a-list
    doc: An apposition is a conjunct if the list goes on after it with a mere comma.
    match:
      first: {}
      item: {from: first, via: appos, side: right, upos: {same: first}}
      next: {from: first, via: conj, after: item, lacks: cc}
      last: {from: first, via: conj, after: next, has: cc}
    do:
      - relabel: {from: first, to: item, as: conj}
    examples:
      - tree: "thé/NOUN [appos [punct ,] lait] [conj [punct ,] vin/NOUN] [conj [cc et] eau/NOUN]"
        edges: ["thé -conj-> lait"]
