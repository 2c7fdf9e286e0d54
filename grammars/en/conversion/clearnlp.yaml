version: 1
doc: From the ClearNLP scheme, which spaCy's English models use, to Universal Dependencies.
include:
  - rules/conversion/heads
  - rules/conversion/coordination
  - en/conversion/clearnlp/heads
  - en/conversion/clearnlp/labels
  - en/conversion/clearnlp/clauses
  - en/conversion/clearnlp/complements
  - en/conversion/clearnlp/names
  - en/conversion/clearnlp/words
  - en/conversion/clearnlp/repairs
  - rules/conversion/repairs
  - rules/conversion/punctuation

labels: [
  punct, prep, pobj, det, nsubj, compound, amod, root, dobj, advmod, aux, conj, cc, nummod, poss, ccomp, advcl,
  mark, auxpass, nsubjpass, appos, attr, relcl, acomp, xcomp, npadvmod, nmod, case, acl, pcomp, neg, agent, prt,
  quantmod, oprd, dative, expl, dep, csubj, preconj, predet, parataxis, intj, meta, csubjpass]
