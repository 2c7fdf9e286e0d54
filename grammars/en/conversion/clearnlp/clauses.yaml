version: 1
doc: Clauses that ClearNLP and UD analyse differently.
include: [rules/conversion/stages, rules/analysis/lexicons, en/words/governors]
tested-with: en/conversion/clearnlp

stage: clauses

lexicons:
  verbs-of-consequence: [cause, delay, force, lead, mean, prompt, result, spark, trigger]

patterns:
  reports:
    doc: A verb of saying or thinking that has nothing else to report.
    word: {in: [speech-words, belief-words]}
    lacks: {via: [ccomp, xcomp, obj], side: right}

rules:
  - id: in-order-to
    doc: "`In order` is one conjunction."
    match:
      verb: {}
      order: {from: verb, via: [obl, nmod], form: order}
      in: {from: order, via: case, form: in, just-before: order}
      clause: {from: order, via: [acl, advcl, ccomp]}
    do:
      - attach: {node: clause, to: verb, as: advcl}
      - attach: {node: in, to: clause, as: mark}
      - move-dependents: {from: order, to: clause}
      - attach: {node: order, to: in, as: fixed}
    examples:
      - tree: "run [prep in/ADP [pobj order/NOUN [acl [aux to/PART] win]]]"
        edges: ["run -advcl-> win", "win -mark-> in", "in -fixed-> order"]

  - id: so-as-adverb
    doc: Without `that` or a verb of possibility, `so` opens a main clause and states no purpose.
    match:
      main: {}
      result: {from: main, via: advcl, side: right, has: nsubj}
      so: {from: result, via: mark, form: so}
    unless:
      - sign: {from: result, via: [mark, aux], form: [that, can, ca, could, may, might, will, wo, would]}
    do:
      - relabel: {from: main, to: result, as: parataxis}
      - relabel: {from: result, to: so, as: advmod}
      - set: {so: {upos: ADV}}
    examples:
      - tree: "[nsubj it/PRON] rained [advcl [mark so] [nsubj we/PRON] left]"
        edges: ["rained -parataxis-> left", "left -advmod-> so"]
      - tree: "[nsubj we/PRON] ran [advcl [mark so] [nsubj we/PRON] [aux could] win]"
        fires: no

  - id: clauses-side-by-side
    doc: >
      ClearNLP makes the first of two main clauses a complement of the second. It is none after a semicolon,
      a colon or a dash, or if the second verb reports nothing and is complete without it.
    match:
      second: {via: [root, parataxis, ccomp, conj]}
      first: {from: second, via: ccomp, side: left, lacks: mark}
    any:
      - sign: {from: second, via: punct, form: [";", ":", "-", "--", "–", "—"], after: first, before: second}
        second: {not: reports}
      - semicolon: {from: second, via: punct, form: ";", after: first, before: second}
      - second: {word: {not: {in: [speech-words, belief-words]}}, has: {via: [obj, cop, xcomp, "aux:pass", expl]}}
        unless: {quote: {form: ["\"", ”], after: first, before: second}}
      - other: {from: second, via: ccomp, side: right}
        unless: {quote: {form: ["\"", ”], after: first, before: second}}
      - adverb: {from: second, via: advmod, form: [so, however, therefore], after: first, before: second}
        second: {not: reports}
    all:
      before: {from: second, before: first}
    do:
      - unlink: {from: second, to: first}
      - move-heads: {from: second, to: first}
      - attach: {node: second, to: first, as: parataxis}
      - attach: {node: before, to: first, as: "{before.label}"}
    examples:
      - tree: "[ccomp [nsubj cats] purr] [punct ;] [nsubj dogs] say"
        edges: ["ROOT -root-> purr", "purr -parataxis-> say"]
      - tree: "[cc but] [ccomp [nsubj cats] purr] [punct :] [nsubj dogs] bark"
        edges: ["purr -parataxis-> bark", "purr -cc-> but"]
      - tree: "[ccomp [nsubj cats] purr] [punct ,] [nsubj dogs] chase [dobj them/PRON]"
        edges: ["purr -parataxis-> chase"]
      - tree: "[ccomp [nsubj cats] purr] [punct ,] [nsubj we/PRON] say [ccomp [nsubj dogs] bark/VERB/VerbForm=Fin]"
        edges: ["purr -parataxis-> say"]
      - tree: "[ccomp [nsubj cats] purr] [punct ,] [advmod so] [nsubj dogs] bark"
        edges: ["purr -parataxis-> bark"]
      - tree: "[ccomp [nsubj cats] purr] [punct ,] [punct ”] [nsubj Ada/PROPN] texted [dobj me/PRON]"
        fires: no
      - tree: "[ccomp [nsubj cats] purr] [punct ”] [nsubj we/PRON] say [ccomp [nsubj dogs] bark/VERB/VerbForm=Fin]"
        fires: no

  - id: clause-after-parenthesis
    doc: In `it is safer, Plato thought, to wait`, what follows the second comma goes on with the main clause.
    match:
      verb: {via: parataxis, word: {in: [speech-words, belief-words]}, has: {via: nsubj, side: left}}
      main: {to: verb, via: parataxis}
      comma: {just-after: verb, form: ","}
      opening: {from: verb, via: punct, form: ",", before: verb}
      rest: {from: verb, via: [xcomp, advcl, conj, cc], after: comma}
    do:
      - attach: {node: rest, to: main, as: "{rest.label}"}
    examples:
      - tree: "[nsubj cats] want [parataxis [punct ,] [nsubj Ada/PROPN] said/VERB/say [punct ,] [xcomp [aux to/PART] sleep]]"
        edges: ["want -xcomp-> sleep"]

  - id: relative-clause-on-clause
    doc: In `it rained on the crowd, which caused a delay`, the pronoun stands for the whole clause.
    match:
      clause: {via: "acl:relcl", lemma: {in: verbs-of-consequence}}
      pronoun: {from: clause, via: {exactly: nsubj}, form: which, previous: {form: ","}}
      noun: {to: clause, via: acl, upos: [NOUN, PROPN, NUM]}
      verb: {to: noun, via: "obj|obl nmod|conj*", upos: VERB, before: noun}
    do:
      - attach: {node: clause, to: verb, as: "advcl:relcl"}
    examples:
      - tree: "hit [dobj Rome/PROPN [punct ,] [relcl [nsubj which/PRON] caused/VERB/cause [dobj panic/NOUN]]]"
        edges: ["hit -advcl:relcl-> caused"]
