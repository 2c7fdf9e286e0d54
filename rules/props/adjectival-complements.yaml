version: 1
doc: An adjective after a verb other than the copula.
tested-with: en/props
stage: conversions

patterns:
  copula:
    any: [{upos: AUX}, {lemma: {in: copular-verbs}}]
    has: subj
    not: renamed

rules:
  - id: source-verb
    doc: In "she looks happy" the adjective is the predicate, and the verb says how we know.
    match:
      verb: {lemma: {in: source-verbs}, has: subj, lacks: dobj}
      adjective: {from: verb, via: attr, shared: no, upos: ADJ}
    do:
      - set: {verb: {linking: source}}
    examples:
      - tree: "[nsubj she/PRON] looks/VERB/look [xcomp happy/ADJ]"
        edges: [happy -prop_of-> she, happy -source-> looks]
        gives: she; happy; looks

  - id: verb-with-adjective
    doc: Any other verb is one predicate with its adjective.
    match:
      verb: {not: [copula, linking]}
      adjective: {from: verb, via: attr, upos: ADJ, lacks: conj, shared: no}
    do:
      - relabel: {from: verb, to: adjective, as: compound}
    examples:
      - tree: "[nsubj she/PRON] fell/VERB [xcomp ill/ADJ]"
        gives: she; fell ill

examples:
  - tree: "[nsubj she/PRON] became/VERB/become [xcomp ill/ADJ]"
    gives: she; ill
