version: 1
doc: What stands in round brackets is one phrase, which hangs on the word before them.
tested-with: de/conversion/tiger

marks:
  bracketed: A word between an opening and a closing bracket.

rules:
  - id: word-in-brackets
    doc: Only the innermost brackets count.
    match:
      opening: {form: "("}
      closing: {form: ")", after: opening}
      word: {after: opening, before: closing, not: bracketed}
    unless:
      - other: {form: ["(", ")"], after: opening, before: closing}
    do:
      - mark: {word: bracketed}
    examples:
      - tree: "Rom/PROPN [punct (] [app Italien/PROPN] [punct )] [mnr im/ADP [nk Mai/NOUN]] [punct (] [punct )]"
        marks: {Italien: bracketed, Mai: not bracketed}

  - id: phrase-beyond-brackets
    doc: A word outside the brackets does not depend on one inside.
    match:
      inner: {is: bracketed}
      outer: {from: inner, via: any, not: bracketed, upos: {not: PUNCT}}
      top: {to: inner, via: any*, is: bracketed, under: {not: bracketed}}
      head: {to: top}
    do:
      - attach: {node: outer, to: head, as: "{outer.label}"}
    examples:
      - tree: "[sb er/PRON] lebt [punct (] [par oft/ADV [punct )] [mo in/ADP [nk Rom/PROPN]]]"
        edges: lebt -obl-> Rom

  - id: brackets-as-argument
    doc: Nor is a phrase in brackets an argument or a conjunct of a word outside.
    match:
      phrase: {is: bracketed, via: sb|oa|da|pd|mo|op|oc|cj|cd|ag|mnr|nk, side: right, not: {upos: PUNCT}}
      head: {to: phrase, not: bracketed, upos: {not: ADP}}
    do:
      - relabel: {from: head, to: phrase, as: par}
    examples:
      - tree: "[sb er/PRON] gewann [oa Gold/NOUN] [punct (] [oa Silber/NOUN] [punct )]"
        edges: not gewann -obj-> Silber
