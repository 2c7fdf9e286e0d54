"""Text that is only split into words, a sentence a line, for the one kind of model that needs no parse."""

from collections.abc import Iterator

from oie.data import Document, Sentence
from oie.reading.columns import build_sentence

TOKENISED = "tokenised"
"""Stands in the place of a parser's name."""

_NO_VALUE = "_"


def is_parsed(sentence: Sentence) -> bool:
    return any(sentence.heads) or any(label != _NO_VALUE for label in sentence.deprels)


def tokenised_sentences(document: Document) -> Iterator[Sentence]:
    number = offset = 0
    for line, text in enumerate(document.text.splitlines(keepends=True), 1):
        if words := text.split():
            number += 1
            blank = [_NO_VALUE] * len(words)
            yield build_sentence(
                forms=words,
                lemmas=blank,
                upos=blank,
                xpos=blank,
                feats=blank,
                heads=[0] * len(words),
                deprels=blank,
                text=text.strip(),
                sent_id=str(number),
                number=number,
                document=document.id,
                source=document.source,
                line=document.line or line,
                offset=offset + len(text) - len(text.lstrip()),
            )
        offset += len(text)
