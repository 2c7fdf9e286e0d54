version: 1
doc: spaCy's Spanish models learnt UD from AnCora, which has habits of its own. They keep contractions whole.
include: [rules/families/romance/conversion, rules/families/romance/conversion/iberian, es/words]

labels: [
  case, det, punct, nmod, obj, amod, nsubj, obl, mark, advmod, root, flat, conj, cc, aux, appos, acl, advcl,
  fixed, nummod, cop, ccomp, expl, iobj, xcomp, compound, csubj, parataxis, dep]

rules:
  - id: passive
    doc: AnCora does not label the passive.
    match:
      verb: {VerbForm: Part}
      auxiliary: {from: verb, via: [aux, cop], lemma: ser}
    optional:
      - subject: {from: verb, via: nsubj}
    do:
      - set: {verb: {upos: VERB}}
      - relabel: {from: verb, to: auxiliary, as: "aux:pass"}
      - relabel: {from: verb, to: subject, as: "nsubj:pass"}
    examples:
      - tree: "[nsubj esto/PRON] [aux fue/AUX/ser] escrito/VERB/VerbForm=Part"
        edges: ["escrito -aux:pass-> fue", "escrito -nsubj:pass-> esto"]

  - id: relative-or-interrogative
    doc: Only the accent tells the two apart.
    match:
      pronoun: {PronType: Rel, form: {regex: "[A-Za-z]+"}}
    do:
      - set: {pronoun: {PronType: Rel}}
    examples:
      - tree: "[nsubj que/PRON/PronType=Int,Rel] arde"
        marks: {que: PronType=Rel}

  - id: year
    doc: AnCora tags a year as a noun.
    match:
      year: {upos: NOUN, form: {regex: "[0-9]{3,4}"}}
    do:
      - set: {year: {upos: NUM}}
    examples:
      - tree: "[case en] 1990/NOUN"
        marks: {1990: upos=NUM}

  - id: cleft
    doc: In "fueron los romanos los que vinieron" the clause is about the noun after the copula.
    match:
      clause: {via: ccomp, has: [det, {via: nsubj, form: que}]}
      copula: {to: clause, lemma: ser}
      focus: {from: copula, via: nsubj, side: right, before: clause}
    do:
      - move-heads: {from: copula, to: focus}
      - unlink: {from: copula, to: focus}
      - move-dependents: {from: copula, to: focus}
      - attach: {node: copula, to: focus, as: cop}
      - relabel: {from: focus, to: clause, as: "acl:relcl"}
    examples:
      - tree: "Fue/AUX/ser [nsubj Ada/PROPN] [ccomp [det la] [nsubj que/PRON] vino]"
        edges: [Ada -cop-> Fue, Ada -acl:relcl-> vino]

  - id: predicated-preposition
    doc: In "está a favor del plan" it is the noun that is predicated, with its preposition.
    match:
      preposition: {upos: ADP, has: [cop, fixed]}
      noun: {from: preposition, via: obj|obl|nmod, side: right}
    do:
      - unlink: {from: preposition, to: noun}
      - move-heads: {from: preposition, to: noun}
      - move-dependents: {from: preposition, to: noun, via: {not: fixed}}
      - attach: {node: preposition, to: noun, as: case}
    examples:
      - tree: "[cop está] a/ADP [fixed favor/NOUN] [fixed de/ADP] [obj [det la] ley]"
        edges: [ley -case-> a, ley -cop-> está]
