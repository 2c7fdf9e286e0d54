version: 1
doc: Words that announce or introduce a clause.
tested-with: de/facts
stage: repair

patterns:
  clause-initial:
    doc: The first word of a sentence or a clause.
    not: {previous: {upos: {not: [PUNCT, CCONJ]}}}

rules:
  - id: clause-of-correlate
    doc: In "sorgt dafür, dass …" the clause is the verb's complement.
    match:
      adverb: {via: advmod|obl|obj, form: {in: pronominal-adverbs}}
      clause: {from: adverb, via: ccomp|xcomp|acl|advcl|appos, is: clausal}
      verb: {to: adverb}
    do:
      - attach: {node: clause, to: verb, as: ccomp}
    examples:
      - tree: "[advmod Darauf [ccomp [mark dass] [nsubj es/PRON] regnet]] hofft/VERB/hoffen [nsubj Ada/PROPN]"
        gives: es; regnet [belief]

  - id: correlate
    match:
      adverb: {via: advmod|obl|obj, form: {in: pronominal-adverbs}}
      verb: {to: adverb}
      clause: {from: verb, via: ccomp|xcomp, after: adverb, is: clausal}
    unless:
      # At the start of a clause these point back, not forward.
      - adverb: {form: [dabei, damit, dagegen, dazu, darum, danach], is: clause-initial}
    do:
      - relabel: {from: verb, to: adverb, as: expl}
    examples:
      - tree: "[nsubj Ada/PROPN] sorgt/VERB [advmod dafür] [ccomp [mark dass] [nsubj es/PRON] läuft]"
        gives: Ada; sorgt dafür; dass es läuft

  - id: so-dass
    match:
      clause: {via: advcl|ccomp}
      dass: {from: clause, via: mark, form: [dass, daß], previous: {form: so, previous: {form: ","}}}
      verb: {to: clause}
    do:
      - set: {dass: {lemma: sodass}}
      - relabel: {from: verb, to: clause, as: advcl}
    examples:
      - tree: "[nsubj es/PRON] fror/VERB [advcl [punct ,] [advmod so] [mark dass] [nsubj Rohre] platzten]"
        gives: Rohre; platzten

  - id: negated-adverb
    doc: The "nicht" of "nicht immer" or "nicht oft" negates the clause.
    match:
      negator: {via: advmod, form: nicht}
      adverb: {to: negator, via: advmod+, upos: [ADV, ADJ], lacks: conj, form: {not: [nur, bloß, zuletzt, selten]}}
      verb: {to: adverb, via: advmod, is: clausal}
    do:
      - attach: {node: negator, to: verb, as: advmod}
    examples:
      - tree: "[nsubj Ada/PROPN] singt/VERB [advmod [advmod nicht/PART] immer]"
        marks: {singt: negated}

  - id: result-clause
    doc: In "so kalt, dass Rohre platzten" they did burst.
    stage: embedding
    before: factual-clause
    use: adverbial
    match:
      clause: {has: {via: mark, form: {in: complementisers}}, not: subjunctive}
      governor: {is: predicate, not: nonveridical}
      so: {from: governor, via: "attr|advmod|obj|obl? amod|det? advmod", form: [so, derart, dermaßen]}
    do:
      - scope: {node: clause, under: governor}
    examples:
      - tree: "[nsubj es/PRON] fror/VERB [advmod [advmod so] stark] [advcl [mark dass] [nsubj Rohre] platzten]"
        gives: Rohre; platzten
