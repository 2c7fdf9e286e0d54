"""Parsing a passage without what would mislead the parser, and putting that back into the tree.

What stands in brackets is parsed by itself and hung on the word before it. The colon between a lead-in and
its item hangs on the root.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from oie.data import Sentence
from oie.data.sentence import Span
from oie.reading.columns import Token, build_sentence
from oie.reading.parsers import LoadedParser
from oie.reading.tags import text_tags
from oie.reading.text.excerpt import Excerpt, joined
from oie.reading.words import TextWords

_ASIDE = re.compile(r"(?<=[\w.%»”\"] )\([^\s()](?:[^()]{0,400}[^\s()])?\)(?=[ .,;:!?]|$)")
_MOST = 12  # in one passage; more make it a formula or a table


class _Word(NamedTuple):
    start: int
    end: int
    head: tuple[int, int] | None
    """The `key` of its head."""
    deprel: str
    columns: tuple[str, str, str, str, str, str]
    """Form, lemma, UPOS, XPOS, features and MISC."""
    part: int = 0
    """Its place in a multiword token."""

    @property
    def key(self) -> tuple[int, int]:
        return self.start, self.part

    @property
    def upos(self) -> str:
        return self.columns[2]


def parse_with_asides(
    texts: list[tuple[str, tuple[int, ...]]], parser: LoadedParser, words: TextWords
) -> Iterator[list[Sentence]]:
    """As `parser.parse`, for texts with the places of their seams."""
    hidden = []
    for text, seams in texts:
        apart = parser.is_misled_by_asides and words.aside_labels
        asides = (
            [found.span() for found in _ASIDE.finditer(text)]
            if apart and 0 < text.count("(") <= _MOST
            else []
        )
        asides = [(start, end) for start, end in asides if not any(start < seam < end for seam in seams)]
        hidden.append(sorted([*asides, *((seam, seam + 1) for seam in seams if seam + 1 < len(text))]))
    pieces = [_pieces(text, spans) if spans else [] for (text, _), spans in zip(texts, hidden, strict=True)]
    wanted = [[p.text for p in parts] or [text] for parts, (text, _) in zip(pieces, texts, strict=True)]
    parsed = parser.parse([text for group in wanted for text in group])
    for (text, _), spans, parts in zip(texts, hidden, pieces, strict=True):
        if not spans:
            yield next(parsed)
            continue
        main, *inner = [[_words(sentence, part) for sentence in next(parsed)] for part in parts]
        if any(word.start < start < word.end for start, _ in spans for sentence in main for word in sentence):
            yield next(parser.parse([text]))  # the parser made one token of what stands on either side
            continue
        insides = iter(inner)
        for start, end in spans:
            host = main[max(0, bisect_right([sentence[0].start for sentence in main], start) - 1)]
            if text[start] == ":":
                host.append(_sign(text, start, next(word for word in host if word.head is None)))
            else:
                inside = [word for sentence in next(insides) for word in sentence]
                host += _aside(text, (start, end), inside, host, words)
        yield [_sentence(sorted(sentence, key=lambda word: word.key), text) for sentence in main]


def _pieces(text: str, hidden: list[Span]) -> list[Excerpt]:
    """The text without what is hidden, then the inside of each bracket."""
    starts = [0, *(end for _, end in hidden)]
    # A space stays before a stop, or "Otto I (912)." would end in a token "I." with the aside inside it.
    ends = [
        *(start - (text[start - 1] == " " and text[end : end + 1] in " ,") for start, end in hidden),
        len(text),
    ]
    main = joined(Excerpt.of(text, start, end) for start, end in zip(starts, ends, strict=True))
    return [main, *(Excerpt.of(text, start + 1, end - 1) for start, end in hidden if text[start] == "(")]


def _words(sentence: Sentence, piece: Excerpt) -> list[_Word]:
    offset = sentence.offset or 0
    keys = [
        (piece.starts[offset + start], word - sentence.fused.get(word, word))
        for word, start in enumerate(sentence.starts, 1)
    ]
    misc = sentence.misc or ["_"] * len(sentence)
    rows = zip(
        sentence.forms, sentence.lemmas, sentence.upos, sentence.xpos, sentence.feats, misc, strict=True
    )
    return [
        _Word(start, piece.ends[offset + end - 1], keys[head - 1] if head else None, deprel, columns, part)
        for (start, part), end, head, deprel, columns in zip(
            keys, sentence.ends, sentence.heads, sentence.deprels, rows, strict=True
        )
    ]


def _sign(text: str, at: int, head: _Word) -> _Word:
    (label,), (tag,) = text_tags().punctuation_labels, text_tags().punctuation_tags
    return _Word(at, at + 1, head.key, label, (text[at], text[at], tag, "_", "_", "_"))


def _aside(text: str, span: Span, inside: list[_Word], host: list[_Word], words: TextWords) -> list[_Word]:
    tags = text_tags()
    by_key = {word.key: word for word in host}
    before = [
        word for word in host if word.start < span[0] and word.deprel not in tags.punctuation_labels
    ] or host[:1]
    anchor = max(before, key=lambda word: word.key)
    while anchor.head and anchor.head < anchor.key and anchor.deprel.partition(":")[0] in words.name_labels:
        anchor = by_key[anchor.head]
    for_phrase, for_clause = words.aside_labels
    roots = [word for word in inside if word.head is None]
    is_phrase = anchor.upos in tags.described_tags and not tags.is_verbal(roots[0].upos)
    label = for_phrase if is_phrase else for_clause
    hung = [word if word.head else word._replace(head=anchor.key, deprel=label) for word in inside]
    return [_sign(text, span[0], roots[0]), *hung, _sign(text, span[1] - 1, roots[0])]


def _sentence(found: list[_Word], text: str) -> Sentence:
    ids = {word.key: number for number, word in enumerate(found, 1)}
    last_parts = {word.start: word for word in found if word.part}
    forms, lemmas, upos, xpos, feats, misc = map(list, zip(*(word.columns for word in found), strict=True))
    return build_sentence(
        forms=forms,
        lemmas=lemmas,
        upos=upos,
        xpos=xpos,
        feats=feats,
        heads=[ids[word.head] if word.head else 0 for word in found],
        deprels=[word.deprel for word in found],
        tokens=[Token(ids[start, 0], ids[w.key], text[start : w.end]) for start, w in last_parts.items()],
        text=text[found[0].start : found[-1].end],
        misc=misc,
        offset=found[0].start,
    )
