version: 1
doc: spaCy's Portuguese models learnt UD from Bosque. They keep contractions whole, and a pronoun with its verb.
include: [rules/families/romance/conversion, rules/families/romance/conversion/iberian, pt/words]

labels: [
  case, det, punct, nmod, obj, amod, nsubj, obl, mark, advmod, root, flat, conj, cc, aux, appos, acl, advcl,
  fixed, nummod, cop, ccomp, expl, iobj, xcomp, compound, csubj, parataxis, dep, discourse]

rules:
  - id: article-as-preposition
    doc: An "a" that is tagged as an article is one, and the noun after the verb is then its object.
    stage: phrases
    match:
      article: {form: a, upos: DET, via: case}
      noun: {to: article, is: {via: obl}, lacks: det}
      verb: {just-before: article, upos: VERB, has: {via: obl, same: noun}, lacks: obj}
    do:
      - relabel: {from: noun, to: article, as: det}
      - relabel: {from: verb, to: noun, as: obj}
    examples:
      - tree: "abra/VERB [obl [case a/DET] porta]"
        edges: abra -obj-> porta
