version: 1
doc: Acronyms and defined terms. Parsers are poor at brackets, so these rules go by the order of the words.
include: rules/entities/inventory
tested-with: en/entities
stage: links

patterns:
  quoted-term:
    doc: A capitalised mention or a pronoun, beside a quotation mark.
    is: mention
    any: [capitalised, term]
    not:
      - {lacks: name-part, next: {form: {regex: '\w.*'}}, previous: {form: {not: {in: quotation-marks}}}}
      - {previous: {upos: ADP}}

rules:
  - id: acronym
    doc: A name in brackets after a phrase is the same thing, if the letters of one abbreviate the other.
    match:
      opening: {form: "("}
      last: {just-before: opening}
      full: {to: last, via: name-part|amod|nmod*, marks: {mention: [name, description]}}
      first: {just-after: opening}
      short: {to: first, via: name-part|compound|amod*, marks: {mention: [name, description]}, after: opening}
    do:
      - link: {from: short, to: full, as: abbreviation-of}
      - mark: {short: bracketed-mention}
    examples:
      - tree: "[nsubj [compound Grain/PROPN] Board/PROPN [appos [punct (] GrB/PROPN [punct )]]] met"
        then: "[nsubj GrB/PROPN] voted"
        refers: "GrB = Grain Board"
      - tree: "[nsubj [compound Ada/PROPN] Roth/PROPN [appos [punct (] SPD/PROPN [punct )]]] spoke"
        refers: "SPD = SPD"

  - id: term-in-brackets
    doc: A term in quotation marks, in a bracket after a phrase, stands for that phrase from then on.
    match:
      opening: {form: "("}
      last: {just-before: opening}
      full: {to: last, via: name-part*, marks: {mention: [name, description]}}
      term: {is: quoted-term, after: opening}
      quote: {form: {in: quotation-marks}, after: opening, before: term}
    unless:
      - closing: {form: ")", after: opening, before: term}
      - other: {upos: [NOUN, PROPN, VERB], via: {not: [punct, name-part]}, after: opening, before: quote,
          not: [quoted-term, {word: {in: term-introducers}}]}
    do:
      - mark: {term: defined}
      - link: {from: term, to: full, as: same-entity}
    examples:
      - tree: '[nsubj [compound Harbel/PROPN] Ltd/PROPN [appos [punct (] [det the] [punct "] Supplier [punct "]
          [conj [cc or] [punct "] we/PRON [punct "]] [punct )]]] signed'
        then: ["[nsubj [det The] Supplier] pays [obj [det the] supplier]", "[nsubj [nmod:poss Our/PRON] staff] help"]
        refers: ["The Supplier = Harbel Ltd", "Our = Harbel Ltd", "the supplier = supplier"]
      - tree: '[nsubj Ada/PROPN [appos [punct (] 40/NUM [punct )]]] [punct :] [punct "] Rain/PROPN [punct "]'
        fires: no
      - tree: '[nsubj Ada/PROPN [appos [punct (] author [nmod [case of] [punct "] Rain/PROPN [punct "]]
          [punct )]]] left'
        fires: no

  - id: term-before-verb
    doc: 'As in: "We" and "Acme" mean … All the terms that begin such a sentence are one.'
    match:
      verb: {word: {in: defining-verbs}, previous: {upos: [PUNCT, AUX]}}
      first: {is: quoted-term, before: verb}
      quote: {form: {in: quotation-marks}, before: first}
    unless:
      - earlier: {before: first, any: [name, {is: subject, marks: {mention: {not: group}}}]}
    all:
      others: {is: quoted-term, after: first, before: verb}
    do:
      - mark: {first: defined, others: defined}
      - link: {from: others, to: first, as: same-entity}
    examples:
      - tree: '[nsubj [punct "] User [punct "] [conj [cc and] [punct "] You/PRON [punct "]]] mean [obj
          [det any] visitor]'
        then: "[nsubj you/PRON] agree"
        refers: "you = User (no type)"
      - tree: '[obl [case In] Latin/PROPN] [nsubj [punct "] Rex [punct "]] means/VERB/mean [obj king]'
        fires: no
      - tree: '[nsubj Tom/NOUN] asked [ccomp [nsubj [punct "] Rex [punct "]] means/VERB/mean [obj what/PRON]]'
        fires: no

  - id: term-for-name
    doc: If a name follows, they stand for it.
    match:
      verb: {word: {in: defining-verbs}}
      term: {is: defined, before: verb, lacks: same-entity}
      name: {from: verb, via: obj|obl|nmod, is: name, after: verb, not: article,
        lacks: {via: conj, has: {via: cc, next: {word: {in: quantifiers}}}}}
    do:
      - link: {from: term, to: name, as: same-entity}
    examples:
      - tree: '[nsubj [punct "] We/PRON [punct "]] refers/VERB/refer [obl [case to] [compound Harbel/PROPN] Ltd/PROPN]'
        then: "[nsubj we/PRON] deliver"
        refers: "we = Harbel Ltd"
