version: 1
doc: The labels in UD. Where one label has several, the words at its ends decide.
include: rules/conversion/stages
tested-with: en/conversion/clearnlp
stage: labels

lexicons:
  renamed-labels:
    dobj: obj
    nsubjpass: nsubj:pass
    csubjpass: csubj:pass
    auxpass: aux:pass
    agent: obl:agent
    dative: iobj
    prep: obl
    pobj: obl
    pcomp: advcl
    npadvmod: obl:unmarked
    attr: xcomp
    acomp: xcomp
    oprd: xcomp
    relcl: acl:relcl
    poss: nmod:poss
    nmod: compound
    quantmod: advmod
    neg: advmod
    prt: compound:prt
    predet: det:predet
    preconj: cc:preconj
    intj: discourse
    meta: dep
  before-preposition: [such, instead, rather, regardless, prior, ahead, apart, aside, irrespective]

patterns:
  nominal: {upos: [NOUN, PROPN, PRON, NUM, DET, SYM, X]}

rules:
  - id: subject-after-there
    doc: What there is, is the subject.
    before: rename-label
    match:
      verb: {has: expl}
      subject: {from: verb, via: attr}
    do:
      - relabel: {from: verb, to: subject, as: nsubj}
    examples:
      - tree: "[expl there] are/VERB/be [attr cats/NOUN]"
        edges: ["are -nsubj-> cats"]

  - id: dative-with-preposition
    doc: A recipient with `to` or `for` is an oblique.
    before: rename-label
    match:
      verb: {}
      preposition: {from: verb, via: dative, has: pobj}
    do:
      - relabel: {from: verb, to: preposition, as: obl}
    examples:
      - tree: "give [dobj it/PRON] [dative to/ADP [pobj Ada/PROPN]]"
        edges: ["give -obl-> Ada"]

  - id: adverbial-clause-with-preposition
    doc: A preposition with a clause makes an adverbial clause.
    match:
      head: {}
      preposition: {from: head, via: obl, has: {marks: {takes-over: mark}}}
    do:
      - relabel: {from: head, to: preposition, as: advcl}
    examples:
      - tree: "win [prep by/ADP [pcomp cheating/VERB]]"
        edges: ["win -advcl-> cheating"]

  - id: nominal-modifier
    doc: What would be an oblique of a verb is a modifier of a noun.
    match:
      noun: {is: nominal}
      modifier: {from: noun, via: obl}
    do:
      - relabel: {from: noun, to: modifier, via: "obl:unmarked", as: "nmod:unmarked"}
      - relabel: {from: noun, to: modifier, via: obl, as: nmod}
    examples:
      - tree: "king/NOUN [prep of/ADP [pobj Spain/PROPN]]"
        edges: ["king -nmod-> Spain"]

  - id: clause-on-noun
    doc: A gerund with a preposition, or an infinitive, on a noun is no relative clause.
    match:
      noun: {is: nominal}
      clause: {from: noun, via: [advcl, acl], has: {any: [{is: takes-over, via: advcl}, {via: aux, upos: PART}]}}
    do:
      - relabel: {from: noun, to: clause, as: acl}
    examples:
      - tree: "way/NOUN [relcl [aux to/PART] go/VERB]"
        edges: ["way -acl-> go"]
      - tree: "art/NOUN [prep of/ADP [pcomp singing/VERB]]"
        edges: ["art -acl-> singing"]

  - id: year-of-a-date
    doc: The year of a date is no apposition.
    match:
      month: {upos: PROPN, has: nummod}
      year: {from: month, via: appos, upos: NUM}
    do:
      - relabel: {from: month, to: year, as: nummod}
    examples:
      - tree: "May/PROPN [nummod 3] [punct ,] [appos 1963/NUM]"
        edges: ["May -nummod-> 1963"]

  - id: negator-of-next-phrase
    doc: In `tea, not milk` it is the milk that is denied.
    match:
      first: {}
      negator: {from: first, via: advmod, side: right, form: not, previous: {upos: [PUNCT, CCONJ]}}
      second: {from: first, via: [appos, conj], after: negator}
    do:
      - attach: {node: negator, to: second, as: advmod}
    examples:
      - tree: "tea/NOUN [punct ,] [neg not/PART] [appos milk]"
        edges: ["milk -advmod-> not"]

  - id: floating-quantifier
    doc: In `cats all purr` the quantifier belongs to the verb.
    match:
      verb: {}
      subject: {from: verb, via: nsubj}
      quantifier: {from: subject, via: appos, form: [all, both, each], lacks: any}
    do:
      - attach: {node: quantifier, to: verb, as: advmod}
    examples:
      - tree: "[nsubj cats [appos all/PRON]] purr"
        edges: ["purr -advmod-> all"]

  - id: infinitive-marker
    doc: "`To` is no auxiliary."
    match:
      verb: {}
      to: {from: verb, via: aux, form: to}
    do:
      - relabel: {from: verb, to: to, as: mark}
    examples:
      - tree: "try [xcomp [aux to/PART] go]"
        edges: ["go -mark-> to"]

  - id: noun-in-compound-adjective
    doc: A noun with a hyphen before an adjective makes a compound with it.
    match:
      adjective: {via: amod}
      noun: {from: adjective, via: "obl:unmarked", next: {form: "-"}}
    do:
      - relabel: {from: adjective, to: noun, as: compound}
    examples:
      - tree: "[amod [npadvmod Oslo/PROPN] [punct -] based/VERB] firm/NOUN"
        edges: ["based -compound-> Oslo"]

  - id: adverb-in-preposition
    doc: "`Such as` and `instead of` are one preposition."
    stage: phrases
    match:
      head: {}
      first: {from: head, via: [advmod, amod], form: {in: before-preposition}}
      second: {from: head, via: [case, mark, cc], just-after: first}
    do:
      - attach: {node: first, to: head, as: "{second.label}"}
      - attach: {node: second, to: first, as: fixed}
    examples:
      - tree: "pets/NOUN [prep [amod such] as/ADP [pobj cats/NOUN]]"
        edges: ["cats -case-> such", "such -fixed-> as"]

  - id: conjunction-of-several-words
    stage: phrases
    doc: "`as well as`, `rather than`"
    match:
      head: {}
      last: {from: head, via: cc, form: [as, than]}
      first: {from: last, via: advmod, side: left}
    all:
      middle: {from: last, via: advmod, after: first}
    do:
      - attach: {node: first, to: head, as: cc}
      - attach: {node: middle, to: first, as: fixed}
      - attach: {node: last, to: first, as: fixed}
    examples:
      - tree: "tea/NOUN [cc [advmod rather] than/ADP] [conj milk/NOUN]"
        edges: ["milk -cc-> rather", "rather -fixed-> than"]

  - id: adverb-after-conjunction
    stage: phrases
    doc: In `but also milk` the adverb belongs to the conjunct.
    match:
      adverb: {via: advmod, form: also}
      conjunction: {to: adverb, via: advmod, upos: CCONJ}
      first: {to: conjunction, via: cc}
      second: {from: first, via: conj, after: adverb}
    do:
      - attach: {node: adverb, to: second, as: advmod}
    examples:
      - tree: "tea/NOUN [cc but [advmod also]] [conj milk/NOUN]"
        edges: ["milk -advmod-> also"]

  - id: digits-of-an-amount
    doc: In `$5 million` the digits belong to the number.
    stage: phrases
    match:
      sign: {upos: SYM}
      amount: {from: sign, via: nummod}
      digits: {from: sign, via: compound, upos: NUM, after: sign, before: amount}
    do:
      - attach: {node: digits, to: amount, as: compound}
    examples:
      - tree: "[quantmod $/SYM] [compound 5/NUM] million/NUM"
        edges: ["million -compound-> 5"]
