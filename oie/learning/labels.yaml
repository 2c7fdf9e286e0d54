# What the learners know of Universal Dependencies before they see any data. A label covers its subtypes.

verb-tags: [VERB, AUX]
punctuation-tags: [PUNCT]
pronoun-tags: [PRON]
nominal-tags: [NOUN, PROPN, PRON, NUM]

# These links go from a predicate to a verb that only helps it. A copula makes the predicate an argument.
auxiliaries: [aux]
copulas: [cop]

# What stays with a verb in a projected relation, whatever it is aligned to.
verb-group: [aux, cop, "compound:prt", "expl:pv", "expl:pass", "expl:impers", "expl:comp"]
# What stays with it if it is aligned to the relation.
verb-companions: [advmod, xcomp, mark, compound, fixed, expl, iobj]
conjuncts: [conj]
# The rules put this mark on the head of a coordination that must not be split.
joint-mark: collective
# What joins two phrases and belongs to neither.
connectives: [cc, mark, punct]
prepositions: [case]
# Words of a relation that its lemma leaves out.
not-in-lemma: [aux, advmod, expl, mark, det, punct]

# These never count for a fact unless their head does, so the CRF decides on them after it.
phrase-parts: [det, amod, punct, flat, nummod, fixed]

# A mark that belongs to a slot just if the words on both its sides do, wherever the parser has hung it.
separators: [",", ".", ";", ":", "?", "!", "–", "—"]

# Parsers differ in the other subtypes, so the CRF's features hardly rely on those.
common-subtypes: ["acl:relcl", "nsubj:pass", "aux:pass", "nmod:poss"]

subjects: [nsubj, csubj]
# Which of these a word has is its frame, a feature of the CRF.
frame: [nsubj, csubj, obj, ccomp, xcomp, cop, mark, aux]

# The morphology that tells how a clause or a noun phrase is built.
features: [VerbForm, PronType, Definite, Polarity, Poss, Reflex]
finite: VerbForm=Fin

# The yes-or-no features of Table 3.6 in Naithani (2018): a word's own tag, and the labels of its children.
thesis-tags: {noun: [NOUN, PROPN], verb: [VERB]}
thesis-children: {nsubj: [nsubj], obj: [obj], aux: [aux]}
