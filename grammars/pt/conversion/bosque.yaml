version: 1
doc: spaCy's Portuguese models learnt UD from Bosque. They keep contractions whole, and a pronoun with its verb.
include: [rules/families/romance/conversion, pt/words]

labels: [
  case, det, punct, nmod, obj, amod, nsubj, obl, mark, advmod, root, flat, conj, cc, aux, appos, acl, advcl,
  fixed, nummod, cop, ccomp, expl, iobj, xcomp, compound, csubj, parataxis, dep, discourse]

rules:
  - id: conditional
    doc: The ending "-ria" is that of the conditional, unless the stem ends in "r".
    match:
      verb:
        upos: [VERB, AUX]
        form: {regex: ".*(ar|er|ir)iam?(-\\w+)?"}
        lemma: {not: {regex: ".*(erir|uirir|querer|riar)"}}
    do:
      - set: {verb: {Mood: Cnd, VerbForm: Fin}}
      - unset: {verb: Tense}
    examples:
      - tree: "venderiam/VERB/vender/Mood=Ind"
        marks: {venderiam: Mood=Cnd}
      - tree: "queria/VERB/querer/Mood=Ind"
        fires: no
