version: 1
doc: >
  What the learners know of Universal Dependencies and of the shared analysis before they see any data. A label
  covers its subtypes. Stored models depend on the lists that make features, so those must not change.

lexicons:
  verb-tags: [VERB, AUX]
  punctuation-tags: [PUNCT]
  pronoun-tags: [PRON]
  nominal-tags: [NOUN, PROPN, PRON, NUM]
  subjects: [nsubj, csubj]
  conjuncts: [conj]
  prepositions: [case]
  auxiliaries: {doc: From a predicate to a verb that only helps it., words: [aux]}
  copulas: {doc: A copula makes the predicate an argument., words: [cop]}
  connectives: {doc: What joins two phrases and belongs to neither., words: [cc, mark, punct]}
  function-words: {doc: A style of labelling may leave these out., words: [aux, case, cc, det, expl, mark, punct]}
  not-in-lemma: {doc: Words of a relation that its lemma leaves out., words: [aux, advmod, expl, mark, det, punct]}

  # Safety: the marks by which the rules say what no model may cut.
  whole-clause-marks: {doc: On a verb whose fact needs all that the rules give it., words: [downward]}
  collective-marks: {doc: On the head of a coordination that must not be split., words: [collective]}
  restrictive-marks: {doc: On a modifier that its phrase needs., words: [restrictive]}

  # Projection
  verb-group:
    doc: What stays with a verb, whatever it is aligned to.
    words: [aux, cop, "compound:prt", "expl:pv", "expl:pass", "expl:impers", "expl:comp"]
  verb-companions:
    doc: What stays with a verb if it is aligned to the relation.
    words: [advmod, xcomp, mark, compound, fixed, expl, iobj]

  # Features of the CRF
  phrase-parts:
    doc: These never count for a fact unless their head does, so they are decided after it.
    words: [det, amod, punct, flat, nummod, fixed]
  separators:
    doc: A mark that belongs to a slot just if the words on both its sides do, wherever the parser has hung it.
    words: [",", ".", ";", ":", "?", "!", "–", "—"]
  common-subtypes:
    doc: Parsers differ in the other subtypes, so the features hardly rely on those.
    words: ["acl:relcl", "nsubj:pass", "aux:pass", "nmod:poss"]
  frame: {doc: Which of these a word has is its frame., words: [nsubj, csubj, obj, ccomp, xcomp, cop, mark, aux]}
  features:
    doc: The morphology that tells how a clause or a noun phrase is built.
    words: [VerbForm, PronType, Definite, Polarity, Poss, Reflex]
  finite: [VerbForm=Fin]
  thesis-tags:
    doc: The yes-or-no features of Table 3.6 in Naithani (2018) for a word's own tag.
    words: {NOUN: noun, PROPN: noun, VERB: verb}
  thesis-children: {doc: The labels of a word's children that the same table asks for., words: [nsubj, obj, aux]}
