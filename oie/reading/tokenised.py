"""Text that is only split into words, for the one kind of model that needs no parse."""

from oie.data import Sentence
from oie.reading.columns import build_sentence

_NO_VALUE = "_"


def from_words(
    words: list[str], sent_id: str = "1", source: str | None = None, line: int | None = None
) -> Sentence:
    blank = [_NO_VALUE] * len(words)
    return build_sentence(
        forms=words,
        lemmas=blank,
        upos=blank,
        xpos=blank,
        feats=blank,
        heads=[0] * len(words),
        deprels=blank,
        sent_id=sent_id,
        source=source,
        line=line,
    )


def is_parsed(sentence: Sentence) -> bool:
    return any(sentence.heads) or any(label != _NO_VALUE for label in sentence.deprels)
