version: 1
doc: Words that make one phrase, although a parser has parted them.
tested-with: en/facts
stage: repair

rules:
  - id: range-in-two
    doc: In "the term 1969 – 1973" the two years are one range.
    match:
      second: {via: appos, upos: NUM, previous: {form: ["–", "-", "—"]}}
      noun: {to: second, via: appos}
      first: {from: noun, via: appos|nummod, upos: NUM, before: second, next: {just-before: second}}
    do:
      - attach: {node: second, to: first, as: flat}
    examples:
      - tree: "[det the] term [appos 1969/NUM] [appos [punct –] 1973/NUM]"
        edges: 1969 -flat-> 1973

  - id: rest-of-last-name
    doc: In "the Senate and House of Lords" the phrase continues the name that it follows.
    match:
      preposition: {via: case, is: inside-name}
      phrase: {to: preposition}
      first: {to: phrase, via: nmod}
      last: {from: first, via: conj, upos: PROPN, just-before: preposition}
    do:
      - attach: {node: phrase, to: last, as: nmod}
    examples:
      - tree: "Senate/PROPN [conj [cc and] House/PROPN/NER=B-ORG] [nmod [case of/NER=I-ORG] Lords/PROPN/NER=I-ORG]"
        edges: House -nmod-> Lords

  - id: list-after-between
    doc: What follows "and between A" is the other end, and no further member of the outer list.
    match:
      preposition: {via: case, form: between}
      one: {to: preposition, is: {via: conj}, lacks: conj, Number: {not: Plur}}
      first: {to: one, via: conj}
      other: {from: first, via: conj, after: one, lacks: case}
    do:
      - attach: {node: other, to: one, as: conj}
      - mark: {one: collective}
    examples:
      - tree: "[case in] Rome/PROPN [conj [cc and] [case between] Pisa/PROPN] [conj [cc and] Lucca/PROPN]"
        edges: Pisa -conj-> Lucca

  - id: from-one-to-another
    doc: '"From town to town" is one adverb.'
    match:
      start: {via: obl, upos: NOUN, previous: {form: from}, next: {form: to}}
      verb: {to: start, via: obl}
      end: {from: verb, via: obl, after: start, lemma: {same: start}, previous: {form: to}}
    do:
      - attach: {node: end, to: start, as: fixed}
    examples:
      - tree: "[nsubj Ada/PROPN] went/VERB [obl [case from] town] [obl [case to] town]"
        gives: Ada; went from; town to town
        never: Ada; went from; town

  - id: do-so
    doc: In "did so" the adverb stands for what was done.
    match:
      adverb: {form: so, via: advmod, previous: {lemma: do, upos: VERB}}
      verb: {to: adverb, just-before: adverb, lacks: obj}
    do:
      - relabel: {from: verb, to: adverb, as: "compound:prt"}
    examples:
      - tree: "[nsubj Ada/PROPN] did/VERB/do [advmod so] [obl [case in] Rome/PROPN]"
        gives: Ada; did so in; Rome

  - id: adverb-of-next-phrase
    doc: '"Later that day" is one time, and in "states, notably Latvia" the adverb introduces the example.'
    match:
      adverb: {via: advmod, form: [later, earlier, notably, particularly, especially], lacks: any}
      head: {to: adverb, via: advmod}
      phrase: {from: head, via: obl|appos, after: adverb}
    any:
      - adverb: {form: [later, earlier]}
        article: {from: phrase, via: det, form: [that, this], just-after: adverb}
        phrase: {is: time}
      - {adverb: {form: [notably, particularly, especially], previous: {form: ","}}, phrase: {via: appos}}
    do:
      - attach: {node: adverb, to: phrase, as: advmod}
    examples:
      - tree: "[nsubj it/PRON] sank/VERB [advmod later] [obl [det that] day]"
        gives: it; sank; later that day
      - tree: "states/NOUN [punct ,] [advmod notably] [appos Latvia/PROPN]"
        edges: Latvia -advmod-> notably

  - id: possessor-alone
    doc: In "Ada's was the best" the subject is not Ada.
    match:
      ending: {via: case, form: ["'s", "’s"]}
      owner: {to: ending, is: {via: nsubj|obj}}
    do:
      - mark: {ending: marker}
    examples:
      - tree: "[nsubj Ada/PROPN [case 's/PART]] won/VERB"
        never: Ada; won

  - id: rate-of-amount
    doc: In "pumps ten tons per day" the rate belongs to the amount.
    match:
      preposition: {via: case, form: per}
      unit: {to: preposition}
      verb: {to: unit, via: obl}
      amount: {from: verb, via: obj|obl, has: nummod, before: unit, side: right}
    do:
      - attach: {node: unit, to: amount, as: nmod}
    examples:
      - tree: "[nsubj it/PRON] pumps/VERB [obj [nummod ten] tons] [obl [case per] day]"
        gives: it; pumps; ten tons per day
        never: it; pumps; ten tons
