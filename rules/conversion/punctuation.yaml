version: 1
doc: In UD, the commas and brackets that set a phrase off belong to that phrase.
include: rules/conversion/stages
tested-with: en/conversion/clearnlp

marks:
  placed: A punctuation mark that has found its phrase.

stage: punctuation

rules:
  - id: mark-opens-phrase
    doc: A comma, dash or bracket belongs to the phrase that begins after it.
    match:
      sign: {form: [",", ";", ":", "(", "[", "–", "—", "--"], via: punct, lacks: any}
      next: {just-after: sign}
      phrase: {to: next, via: any*, after: sign}
      head: {to: phrase, via: [conj, appos, acl, advcl, parataxis, nmod], before: sign}
    unless:
      - earlier: {from: phrase, via: any+, before: sign, upos: {not: PUNCT}}
    do:
      - attach: {node: sign, to: phrase, as: punct}
      - mark: {sign: placed}
    examples:
      - tree: "Ada/PROPN [punct ,] [appos [det a] poet]"
        edges: ["poet -punct-> ,"]
      - tree: "ran [conj [nsubj Ada/PROPN [punct ,] [conj Eve/PROPN]] sang/VERB]"
        edges: ["Eve -punct-> ,"]

  - id: mark-closes-phrase
    doc: So does the one at the end of that phrase.
    match:
      sign: {form: [",", ")", "]", "–", "—", "--"], via: punct, lacks: any, not: placed}
      last: {just-before: sign}
      phrase: {to: last, via: any*, has: {is: placed, side: left}, is: {via: {not: conj}}}
    unless:
      - later: {from: phrase, via: any+, after: sign, upos: {not: PUNCT}}
    do:
      - attach: {node: sign, to: phrase, as: punct}
      - mark: {sign: placed}
    examples:
      - tree: "[nsubj Ada/PROPN [punct (] [appos [det a] poet]] [punct )] sings"
        edges: ["poet -punct-> )"]
      - tree: "Ada/PROPN [punct (] [appos poet [punct ,] [amod retired]]"
        edges: ["poet -punct-> ("]
        fires: no
