version: 1
doc: Where a name begins and ends.
tested-with: fr/conversion/sequoia
stage: functions

rules:
  - id: phrase-in-name
    doc: A phrase with a preposition is a modifier, in a name or a date too.
    match:
      phrase: {via: flat|compound, side: right, has: {via: case, side: left}}
      head: {to: phrase, upos: [PROPN, NOUN, NUM, ADJ]}
    all:
      rest: {from: head, via: flat, after: phrase, lacks: case|punct}
    do:
      - relabel: {from: head, to: phrase, as: nmod}
      - attach: {node: rest, to: phrase, as: flat}
    examples:
      - tree: "Banco/PROPN [flat [case de] Costa] [flat Rica]"
        edges: [Banco -nmod-> Costa, Costa -flat-> Rica]

  - id: aside-in-name
    doc: A bracket or a comma ends a name.
    match:
      aside: {via: flat, side: right, previous: {form: ["(", ","]}}
      name: {to: aside, upos: [PROPN, NOUN]}
    all:
      rest: {from: name, via: flat, after: aside}
    do:
      - relabel: {from: name, to: aside, as: appos}
      - attach: {node: rest, to: aside, as: flat}
    examples:
      - tree: "Ada/PROPN [flat [punct (] Nueva] [flat York [punct )]]"
        edges: [Ada -appos-> Nueva, Nueva -flat-> York]

  - id: rest-of-name
    doc: A capitalised word straight after a name goes on with it.
    match:
      word:
        via: obl|obj|nmod|appos|amod|xcomp|dep|advmod|conj|acl|punct
        upos: [PROPN, X, NOUN, ADJ]
        is: capitalised
        lacks: {via: any, side: left}
      last: {just-before: word, upos: [PROPN, X], is: capitalised}
      name: {to: last, via: "flat?", is: {via: {not: flat}}, not: {from: word, via: any+}}
    do:
      - attach: {node: word, to: name, as: flat}
      - move-dependents: {from: word, to: name, via: flat|nmod|appos|acl|conj|amod}
    examples:
      - tree: "vit [obl [case à] Beverly/PROPN] [obl Hills/PROPN]"
        edges: Beverly -flat-> Hills

  - id: name-after-noun
    doc: A name straight after a common noun is in apposition to it.
    match:
      name: {via: nmod|amod|obl|dep|advmod|xcomp, upos: [PROPN, X], is: capitalised, lacks: {via: any, side: left}}
      last: {just-before: name, upos: [NOUN, ADJ]}
      noun: {to: last, via: "amod?", upos: NOUN, before: name, not: {from: name, via: any+}}
    do:
      - attach: {node: name, to: noun, as: appos}
    examples:
      - tree: "voit [obj [det le] fleuve] [obl Congo/PROPN]"
        edges: fleuve -appos-> Congo

  - id: name-as-second-argument
    doc: So it is where the parser made both of them subjects, or both objects.
    match:
      name: {via: nsubj|obj, upos: PROPN, lacks: {via: any, side: left}}
      noun: {just-before: name, upos: NOUN, has: det, is: {via: nsubj|obj}}
      verb: {to: name, has: {via: nsubj|obj, same: noun}}
    unless:
      - verb: {before: name}
        name: {via: nsubj}
    do:
      - attach: {node: name, to: noun, as: appos}
    examples:
      - tree: "[nsubj [det le] docteur] [nsubj Roux/PROPN] rit"
        edges: docteur -appos-> Roux
      - tree: "prend/VERB [obj [det la] parole] [nsubj Roux/PROPN]"
        fires: no

  - id: name-as-second-subject
    doc: Two capitalised words side by side, or with a hyphen between them, are not two subjects but one name.
    match:
      word: {via: nsubj, side: left, is: capitalised, lacks: det|case|cc}
      verb: {to: word}
      subject: {from: verb, via: nsubj, before: word}
      last:
        from: subject
        via: any*
        is: capitalised
        any: [{just-before: word}, {next: {form: "-", just-before: word}}]
      name: {to: last, via: "flat?", is: {via: {not: flat}}}
    do:
      - attach: {node: word, to: name, as: flat}
      - move-dependents: {from: word, to: name, via: flat|nmod|appos|acl|conj|amod}
    examples:
      - tree: "[nsubj Ada/PROPN] [nsubj Roux/PROPN] rit"
        edges: Ada -flat-> Roux
      - tree: "[nsubj Ada/PROPN] [punct -] [nsubj Léa/PROPN] rit"
        edges: Ada -flat-> Léa

  - id: name-of-higher-noun
    doc: In "le maire de la ville, Ada Roux" the person is the mayor, not the town.
    stage: repairs
    match:
      name: {via: appos, upos: PROPN, entity: person}
      noun: {to: name, upos: [NOUN, PROPN], is: {via: nmod}, word: {not: {in: [titles, owned-nouns, described-nouns]}}}
      person: {to: noun, via: nmod+, upos: NOUN, word: {in: [titles, owned-nouns]}, lacks: appos}
    do:
      - attach: {node: name, to: person, as: appos}
    examples:
      - tree: "[det le] maire/NOUN [nmod [case du] bourg [appos [punct ,] Ada/PROPN/entity=person]]"
        edges: maire -appos-> Ada

  - id: name-after-title
    doc: A name straight after a title or a word of kin is in apposition to it, and no argument of the verb.
    match:
      name: {via: obj|nsubj, upos: PROPN, previous: {word: {in: [titles, owned-nouns]}}, lacks: {via: any, side: left}}
      noun: {just-before: name, upos: NOUN, has: det, is: {via: obl|nmod}}
      verb: {to: name, before: noun}
    do:
      - attach: {node: name, to: noun, as: appos}
    examples:
      - tree: "joue/VERB [obl [case avec] [det son] ami] [obj Bo/PROPN]"
        edges: ami -appos-> Bo

  - id: surname-of-conjunct
    doc: The last word of "Ada Roux et Bo Petit" belongs to the name beside it.
    match:
      word: {via: flat, upos: PROPN, previous: {via: conj, upos: PROPN}}
      conjunct: {just-before: word, not: {from: word}}
      name: {to: word, before: conjunct}
    do:
      - attach: {node: word, to: conjunct, as: flat}
    examples:
      - tree: "Ada/PROPN [flat Roux] [conj [cc et] Bo/PROPN] [flat Petit]"
        edges: Bo -flat-> Petit

  - id: name-joined-to-title
    doc: In "le peintre Ada Roux" the name is in apposition to the noun, whatever their tags and the label.
    match:
      title:
        word: {in: [titles, described-nouns, owned-nouns]}
        not: capitalised
        upos: [NOUN, PROPN]
        next: {is: capitalised}
      name: {just-after: title, is: {from: title, via: flat|nmod|amod|dep}, lacks: case}
    all:
      rest: {from: title, via: flat, after: name}
    do:
      - relabel: {from: title, to: name, as: appos}
      - attach: {node: rest, to: name, as: flat}
      - set: {title: {upos: NOUN}, name: {upos: PROPN}}
    examples:
      - tree: "[det le] peintre/NOUN [flat Ada] [flat Roux]"
        edges: [peintre -appos-> Ada, Ada -flat-> Roux]

  - id: first-name-on-verb
    doc: A name that the parser could not place, straight before the subject, begins it.
    before: rest-of-name
    match:
      first: {via: dep|advcl|vocative|advmod, upos: [PROPN, X], is: capitalised, lacks: any, next: {upos: PROPN}}
      name: {just-after: first, lacks: {via: any, side: left}}
      verb: {to: name, via: nsubj}
    do:
      - attach: {node: first, to: verb, as: nsubj}
      - attach: {node: name, to: first, as: flat}
      - move-dependents: {from: name, to: first}
    examples:
      - tree: "[dep Ada/PROPN] [nsubj Roux/PROPN] rit"
        edges: [rit -nsubj-> Ada, Ada -flat-> Roux]
