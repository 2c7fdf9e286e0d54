version: 1
doc: spaCy's French models learnt UD from Sequoia. They keep contractions whole, and miss some lemmas.
include:
  - rules/conversion/reporting
  - rules/conversion/coordination
  - rules/conversion/repairs
  - rules/conversion/punctuation
  - fr/words/governors

labels: [
  case, det, punct, nmod, amod, obl, nsubj, advmod, root, obj, aux, conj, mark, cc, nummod, acl, fixed, flat,
  xcomp, cop, advcl, expl, appos, ccomp, iobj, dep, parataxis, vocative]

lexicons:
  lemmas: {
    au: à, aux: à, du: de, des: de, entre: entre, sous: sous, durant: durant, cela: cela, puis: puis,
    c’: ce, d’: de, j’: je, l’: le, n’: ne, qu’: que}
  pronoun-types:
    je: Prs
    tu: Prs
    il: Prs
    nous: Prs
    vous: Prs
    me: Prs
    te: Prs
    se: Prs
    le: Prs
    lui: Prs
    leur: Prs
    moi: Prs
    toi: Prs
    soi: Prs
    y: Prs
    en: Prs
    son: Prs
    mon: Prs
    ton: Prs
    notre: Prs
    votre: Prs
    ce: Dem
    cela: Dem
    celui: Dem
    "on": Ind

rules:
  - id: lemma-of-function-word
    match:
      word: {form: {in: lemmas}, upos: [ADP, ADV, PRON, CCONJ, SCONJ]}
    do:
      - set: {word: {lemma: "{lemmas[word.form]}"}}
    examples:
      - tree: "[case au/ADP] port/NOUN"
        marks: {au: lemma=à}

  - id: lemma-of-regular-verb
    doc: A present in `-e` is left as its own lemma.
    match:
      verb: {upos: VERB, VerbForm: Fin, Tense: Pres, lemma: {regex: ".*[^r]e"}}
    do:
      - set: {verb: {lemma: "{verb.lemma}r"}}
    examples:
      - tree: "estime/VERB/Tense=Pres|VerbForm=Fin"
        marks: {estime: lemma=estimer}

  - id: conditional
    match:
      verb: {upos: [VERB, AUX], form: {regex: "(.*e|au|pour|dev|voud|faud)rai(t|ent)"}}
    do:
      - set: {verb: {Mood: Cnd, Tense: Pres, VerbForm: Fin}}
    examples:
      - tree: "[nsubj ils/PRON] trouveraient/VERB/Mood=Ind"
        marks: {trouveraient: Mood=Cnd}

  - id: pronoun-type
    match:
      pronoun: {upos: [PRON, DET], word: {in: pronoun-types}, PronType: absent}
    do:
      - set: {pronoun: {PronType: "{pronoun-types[pronoun.word]}"}}
    examples:
      - tree: "[nsubj elle/PRON/lui] chante"
        marks: {elle: PronType=Prs}

  - id: active-participle
    doc: "`est allé` has the auxiliary of a tense, and is no passive."
    match:
      verb: {Voice: Pass, has: "aux:tense", lacks: "aux:pass"}
    do:
      - unset: {verb: Voice}
    examples:
      - tree: "[aux:tense est] allé/VERB/Voice=Pass"
        marks: {allé: not Voice}

  - id: unlabelled-prepositional-phrase
    match:
      verb: {upos: [VERB, ADJ]}
      noun: {from: verb, via: dep, upos: [NOUN, PROPN], has: case}
    do:
      - relabel: {from: verb, to: noun, as: obl}
    examples:
      - tree: "proche/ADJ [dep [case de] Paris/PROPN]"
        edges: ["proche -obl-> Paris"]
