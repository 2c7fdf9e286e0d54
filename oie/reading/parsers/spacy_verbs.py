"""A second try for a sentence whose verb was taken for a noun, as in "The app stores photos".

The small models then give no clause at all. With a verb that can be nothing else in its place, they parse it.
"""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from oie.reading.tags import text_tags
from oie.reading.words import TextWords

_LEAST_PROBABILITY = 0.005
_MOST_WORDS = 40
_TRIES = 2
_ANNOTATIONS = ["TAG", "POS", "MORPH", "HEAD", "DEP", "ENT_IOB", "ENT_TYPE"]


def with_lost_verbs(
    nlp: Any, docs: list[Any], words: TextWords, parse: Callable[[list[Any]], list[Any]]
) -> list[Any]:
    if not words.stand_in_verbs or "lemmatizer" not in nlp.pipe_factories.values():
        return docs
    tries = [
        (index, place, _with_word(doc, place, verb))
        for index, doc in enumerate(docs)
        if _lacks_verb(doc)
        for place, verb in list(_candidates(nlp, doc, words))[:_TRIES]
    ]
    mended = list(docs)
    for (index, place, _), tried in zip(tries, parse([doc for *_, doc in tries]), strict=True):
        if mended[index] is docs[index] and _is_clause(tried[place]):
            doc = _with_word(tried, place, docs[index][place].text)
            doc.from_array(_ANNOTATIONS, tried.to_array(_ANNOTATIONS))
            doc.user_data = tried.user_data
            for token, parsed in zip(doc, tried, strict=True):
                token.lemma = parsed.lemma
            if lemma := _verb_lemma(nlp, doc[place], words):
                doc[place].lemma_, mended[index] = lemma, doc
    return mended


def _lacks_verb(doc: Any) -> bool:
    """Whether it looks like a sentence, and not like a heading, and yet is headed by a noun."""
    tags = text_tags()
    if not 2 < len(doc) <= _MOST_WORDS or not (doc[-1].text == "." or doc[0].pos_ in tags.opening_tags):
        return False
    roots = [token for token in doc if token.head.i == token.i]
    return (
        len(roots) == 1
        and roots[0].pos_ in tags.mistaken_tags
        and all(t.pos_ not in tags.auxiliary_tags for t in roots[0].children)
    )


def _candidates(nlp: Any, doc: Any, words: TextWords) -> Iterator[tuple[int, str]]:
    """The words that may be the verb, each with its stand-in: the tagger wavers, or an article follows."""
    tagger = nlp.get_pipe("morphologizer" if nlp.has_pipe("morphologizer") else "tagger")
    finite = [at for at, label in enumerate(tagger.labels) if any(tag in label for tag in words.finite_tags)]
    probabilities = tagger.model.ops.softmax(tagger.model.predict([doc])[0])[:, finite].sum(axis=1)
    stand_ins = [pair.split("=") for pair in words.stand_in_verbs]
    tags = text_tags()
    for token in doc[1:-1]:
        has_sign = not tags.postverbal_features.isdisjoint(token.nbor().morph)
        is_likely = probabilities[token.i] >= _LEAST_PROBABILITY or has_sign
        if is_likely and token.is_lower and token.pos_ in tags.mistaken_tags | tags.verb_tags:
            verb = next((verb for ending, verb in stand_ins if token.text.endswith(ending)), None)
            if verb and token.nbor(-1).pos_ in tags.preverbal_tags:
                yield token.i, verb


def _with_word(doc: Any, place: int, word: str) -> Any:
    """One sentence, not yet parsed."""
    forms = [word if token.i == place else token.text for token in doc]
    starts = [token.i == 0 for token in doc]
    return type(doc)(doc.vocab, forms, [bool(token.whitespace_) for token in doc], sent_starts=starts)


def _is_clause(verb: Any) -> bool:
    """Whether it is the root, with a noun before it and a complement after it."""
    tags = text_tags()
    has_subject = any(t.pos_ in tags.noun_tags and t.dep_ in tags.subject_labels for t in verb.lefts)
    has_complement = any(
        t.pos_ in tags.complement_tags and t.dep_ not in tags.conjunct_labels for t in verb.rights
    )
    return bool(verb.head.i == verb.i and verb.pos_ in tags.verb_tags and has_subject and has_complement)


def _verb_lemma(nlp: Any, token: Any, words: TextWords) -> str | None:
    """None if the model knows no such verb."""
    lemmatizer = nlp.get_pipe("lemmatizer")
    verbs = lemmatizer.lookups.get_table("lemma_index", {}).get("verb", ())
    listed = [lemma for lemma in lemmatizer.lemmatize(token) if lemma in verbs]
    infinitives = (token.text + ending for ending in words.infinitive_endings)  # the French list has gaps
    return next(chain(listed, filter(nlp.vocab.has_vector, infinitives)), None)
