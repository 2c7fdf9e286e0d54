version: 1
doc: spaCy's Italian models learnt UD from ISDT. They keep contractions whole.
include: [rules/families/romance/conversion, it/words]

labels: [
  case, det, punct, nmod, obj, amod, nsubj, obl, mark, advmod, root, flat, conj, cc, aux, appos, acl, advcl,
  fixed, nummod, cop, ccomp, expl, iobj, xcomp, compound, csubj, parataxis, dep, discourse, vocative]

rules:
  - id: conditional
    doc: The ending "-rebbe" is that of the conditional.
    match:
      verb: {upos: [VERB, AUX], form: {regex: ".{2,}rebbe(ro)?"}, Mood: {not: Cnd}}
    do:
      - set: {verb: {Mood: Cnd, VerbForm: Fin}}
    examples:
      - tree: "sarebbe/VERB/essere/Mood=Ind"
        marks: {sarebbe: Mood=Cnd}
