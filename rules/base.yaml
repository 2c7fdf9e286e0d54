version: 1
doc: What every grammar starts with. The inventory is that of Universal Dependencies, version 2.
public: yes

# From common to rare: a search starts at the rarest label of its pattern.
labels: [
  punct, case, det, nsubj, nmod, amod, obl, advmod, obj, root, mark, aux, conj, cc, compound, acl, cop, flat,
  advcl, nummod, xcomp, ccomp, appos, expl, fixed, parataxis, iobj, csubj, dep, discourse, vocative, list,
  dislocated, orphan, goeswith, reparandum, clf]
tags: [ADJ, ADP, ADV, AUX, CCONJ, DET, INTJ, NOUN, NUM, PART, PRON, PROPN, PUNCT, SCONJ, SYM, VERB, X]
features: [
  Abbr, AdpType, AdvType, Animacy, Aspect, Case, Clusivity, Connegative, Definite, Degree, Deixis, DeixisRef,
  Evident, ExtPos, Foreign, Gender, Mood, NounClass, NumForm, NumType, Number, PartForm, Person, Polarity,
  Polite, Poss, PrepCase, PronType, PunctSide, PunctType, Reflex, Tense, Typo, VerbForm, VerbType, Voice]
punctuation: [PUNCT]

# The tags that an example's tree may leave out.
usual-tags: {
  advmod: ADV, amod: ADJ, aux: AUX, case: ADP, cc: CCONJ, compound: NOUN, cop: AUX, det: DET, expl: PRON,
  flat: PROPN, mark: SCONJ, nummod: NUM, punct: PUNCT, nsubj: NOUN, obj: NOUN, iobj: NOUN, obl: NOUN,
  nmod: NOUN, appos: NOUN, root: VERB, acl: VERB, advcl: VERB, ccomp: VERB, csubj: VERB, xcomp: VERB,
  parataxis: VERB}

marks:
  added: Set by the engine on a word that is not in the sentence.
  fused: Set by the engine on a later word of a multiword token, which is spelt with the first.
  no-lemma: Set by the engine on each word of a sentence that came without lemmas.
  predicate: Heads a clause. The words below it have its status.
  marker: Makes its clause negated or modal, so that a trained model may not leave it out.
  negated: Fills the field `negated` of an extraction.
  modality: Fills the field `modality`, as `possible` or `necessary`.

lexicons:
  status-words:
    doc: What is put before a relation that is negated or modal, where no word of the extraction says so.
    words: {negated: not, possible: possibly, necessary: necessarily}

stages:
  rewrite: {doc: "Rules with `do` that name no stage. They see the tree as it was parsed."}
  emit: {doc: "Rules with `emit` that name no stage."}

spans:
  word:
    doc: The node alone.
  subtree:
    doc: The node and everything below it.
    take: all
  phrase:
    doc: A phrase without the preposition or conjunction that introduces it.
    take: all
    skip: [{via: [case, cc, mark], side: left}]
    then: subtree
  preposition:
    doc: The adpositions of a phrase.
    words: none
    take: case
    then: subtree
  verb-group:
    doc: A verb with its auxiliaries, particles and negation.
    take: [aux, cop, "compound:prt", "compound:lvc", "expl:pv", {via: advmod, Polarity: Neg}, {via: advmod, upos: PART}]
    then: subtree
