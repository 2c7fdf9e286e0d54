"""Cutting a raw document into passages that a parser can take, and tidying each without losing its place."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import is_normalized, normalize

from oie.data.sentence import Sentence, Span

MAX_PASSAGE = 10_000

_NARROWEST_WRAP, _WIDEST_WRAP = 30, 160
_LINE = re.compile(r"[^\n\r\f\v\x85\u2028\u2029]+")
_LINE_BREAKS = ("\n", "\r\n", "\r")
_LIST_MARK = re.compile(r"\s*(?:[-*+•‣◦–]|#+|\d{1,2}[.)](?= [^\W\d]))\s+")
_LAST_STOP = re.compile(r"(?s:.*)(?:\w{4}[.!?]\S?\s|[。！？])")
_LAST_SPACE = re.compile(r"(?s:.*)\s")
# Control characters part words; soft hyphens, zero-width marks and colour codes are not there at all.
_PIECE = re.compile(
    r"(?P<unseen>[\xad\u200b\u2060\ufeff]|\x1b\[[\d;]{0,20}m)|(?P<gap>[\s\x00-\x1f\x7f])|.[\u0300-\u036f]*"
)


class Passage(NamedTuple):
    """Text in composed characters and with single spaces, and where each character stood in the document."""

    text: str
    starts: list[int]
    ends: list[int]


class RawSentence(Sentence, kw_only=True):
    """Its text is a slice of a document, with any line breaks. Slots are spelt without them."""

    spacy_lang: str | None = None
    """The language of the spaCy model that parsed it."""

    def written(self, spans: Sequence[Span]) -> str:
        text = Sentence.written(self, spans)
        if "  " in text or not text.isprintable() or not is_normalized("NFC", text):
            return _tidy(text, 0, len(text)).text
        return text


def spacy_language(sentence: Sentence) -> str | None:
    return sentence.spacy_lang if isinstance(sentence, RawSentence) else None


def passages(document: str) -> Iterator[Passage]:
    """No sentence runs from one passage into the next."""
    for start, end in _paragraphs(document):
        while start < end:
            cut = limit = min(end, start + MAX_PASSAGE)
            if limit < end:
                stop = _LAST_STOP.match(document, start, limit) or _LAST_SPACE.match(document, start, limit)
                cut = stop.end() if stop else limit
            if (passage := _tidy(document, start, cut)).text:
                yield passage
            start = cut


def _paragraphs(document: str) -> Iterator[tuple[int, int]]:
    """Headlines and the items of a list are paragraphs too, and start after their bullet."""
    start = end = width = 0
    line, in_list = "", False
    for found in _LINE.finditer(document):
        above, line = line, found[0].rstrip()
        width = max(width, len(line))
        wrapped = document[end : found.start()] in _LINE_BREAKS and _is_wrapped(above, line, width)
        mark = _LIST_MARK.match(line)
        if not wrapped or (mark and (in_list or above.endswith((":", ".")))):
            yield start, end
            start, width, in_list = found.start() + (mark.end() if mark else 0), len(line), bool(mark)
        end = found.end()
    yield start, end


def _is_wrapped(above: str, below: str, width: int) -> bool:
    """Whether a line was broken because it was full, and not because its paragraph ends."""
    if not above or not below or above.startswith("#"):
        return False
    word = below.split(maxsplit=1)[0]
    return word[0].islower() or 0.7 * max(width, _NARROWEST_WRAP) <= len(above) + len(word) <= _WIDEST_WRAP


def _tidy(document: str, start: int, end: int) -> Passage:
    characters: list[str] = []
    starts, ends = [], []
    for piece in _PIECE.finditer(document, start, end):
        if piece.lastgroup is None:
            tidy = normalize("NFC", piece[0])
        else:
            tidy = " " if piece.lastgroup == "gap" and characters and characters[-1] != " " else ""
        for character in tidy:
            characters.append(character)
            starts.append(piece.start())
            ends.append(piece.end())
    return Passage("".join(characters).rstrip(), starts, ends)
