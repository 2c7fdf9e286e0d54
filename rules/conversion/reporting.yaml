version: 1
doc: A clause such as `, said Ada` after a quotation. The parsers of Romance languages attach it anywhere.
include: rules/conversion/stages
tested-with: fr/conversion/sequoia

lexicons:
  speech-words: []

stage: reporting

rules:
  - id: reporting-clause
    doc: A verb of saying without a complement, after a comma, reports the whole sentence.
    match:
      quotation: {via: root}
      verb:
        from: quotation
        via: any+
        after: quotation
        word: {in: speech-words}
        any: [{VerbForm: Fin}, {has: {via: aux, VerbForm: Fin}}]
        lacks: [ccomp, xcomp, mark, cc, case, {via: nsubj|obj|obl, side: left}]
      start: {from: verb, via: "aux|iobj|expl?", previous: {upos: PUNCT}}
    unless:
      - thing: {from: verb, via: obj, upos: NOUN, has: {via: det, Definite: Ind}}
      - later: {from: verb, via: conj, has: cc}
      - later: {to: verb, via: conj, has: {via: conj, after: verb}}
    do:
      - attach: {node: verb, to: quotation, as: parataxis}
    examples:
      - tree: "[nsubj il/PRON] pleut [conj [punct ,] dit/VERB/dire/VerbForm=Fin [nsubj Léa/PROPN]]"
        edges: ["pleut -parataxis-> dit"]
      - tree: "[nsubj il/PRON] pleut [conj [punct ,] [aux a/VerbForm=Fin] dit/VERB/dire [nsubj Léa/PROPN]]"
        edges: ["pleut -parataxis-> dit"]
      - tree: "[nsubj il/PRON] entre [conj [punct ,] dit/VERB/dire/VerbForm=Fin [obj [det un/Definite=Ind] mot]]"
        fires: no
      - tree: "[nsubj il/PRON] entre [advcl [punct ,] dit/VERB/dire/VerbForm=Fin [conj [cc et] sort/VERB]]"
        fires: no
      - tree: "[nsubj il/PRON] entre [conj [punct ,] dit/VERB/dire/VerbForm=Fin] [conj [cc et] sort/VERB]"
        fires: no

  - id: speaker-after-verb
    doc: The noun after such a verb is the speaker.
    match:
      verb: {via: parataxis, word: {in: speech-words}, lacks: [nsubj, ccomp], Person: {not: ["1", "2"]}}
      speaker: {from: verb, via: obj, side: right, lacks: case}
    do:
      - relabel: {from: verb, to: speaker, as: nsubj}
    examples:
      - tree: "[nsubj il/PRON] pleut [parataxis [punct ,] dit/VERB/dire [obj [det sa] femme]]"
        edges: ["dit -nsubj-> femme"]
