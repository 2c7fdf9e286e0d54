"""Cutting tidy text wherever a sentence surely ends. Doubtful places are left to the parser."""

import re
from collections.abc import Iterator

from oie.data.sentence import Span
from oie.reading.words import TextWords

_STOP = re.compile(r"""([.!?…]++)((?:[)\]"'”’“»]| »(?= ))*+) (?=(?:[(\["'“‘„«»¿¡—] ?){0,3}(\w+))""")
_TWO_CLAUSES = re.compile(r"""((?:[^;:"“„«()]|\([^();]*\)){10,}+;) (\w+)[ '’]\S+ [^?]+""")
_BRACKETS = re.compile(r"\([^()]{0,300}\)")
_WORD_END = re.compile(r"[\w.º°]*$")
_AMOUNT = re.compile(r"\d[\d.]*[^\W\d]{0,2}")
_ORDINAL = re.compile(r"\d{1,3}(?:\.\d{1,2})?|[IVX]{1,5}")
_LONGEST_ABBREVIATION = 4  # that is taken for one without being listed


def sentence_spans(text: str, words: TextWords) -> Iterator[Span]:
    bracketed = {at for found in _BRACKETS.finditer(text) for at in range(found.start(), found.end())}
    start = 0
    for found in _STOP.finditer(text):
        if found.end() - 1 not in bracketed and _ends_sentence(found, words):
            yield from _main_clauses(text, start, found.end() - 1, words)
            start = found.end()
    yield from _main_clauses(text, start, len(text), words)


def _main_clauses(text: str, start: int, end: int, words: TextWords) -> list[Span]:
    """Two statements with a semicolon between them, which parsers run together. A list stays whole."""
    found = _TWO_CLAUSES.fullmatch(text, start, end) if text.count(";", start, end) == 1 else None
    if found and found[2] in words.clause_openers:
        first = set(re.findall(r"\w+", found[1].lower()))
        if all(
            first.isdisjoint(may_govern) for may_govern in (words.subordinators, words.hedges, words.denials)
        ):
            return [found.span(1), (found.start(2), end)]
    return [(start, end)]


def _ends_sentence(found: re.Match[str], words: TextWords) -> bool:
    stop, closers, following = found.groups()
    last = _WORD_END.search(found.string[max(0, found.start() - 30) : found.start()])
    word = last[0] if last else ""
    if not following[0].isupper():
        return False
    if stop != ".":  # not in `"Who?" Ada asked`, nor in `Yahoo! Japan`
        return not closers and stop[-1] in "!?" and (following.lower() in words.openers or not word.istitle())
    if word.lower() in words.titles:
        return False
    if following.lower() in words.openers and found.string[found.end(3) : found.end(3) + 1] not in (".", "-"):
        return True
    before = found.string[max(0, found.start() - 30) : found.start()].lower().split()
    if closers or not word or (len(word) == 1 and not words.lettered.isdisjoint(before[-2:-1])):
        return True
    if "dotted-ordinals" in words.habits and _ORDINAL.fullmatch(word):
        return before[-1][0].isalpha() and "-" in before[-1]  # "Covid-19"
    if _AMOUNT.fullmatch(word):
        return bool(words.abbreviations) or len(word) >= _LONGEST_ABBREVIATION
    if not words.abbreviations or word.lower() in words.abbreviations or "." in word or len(word) == 1:
        return False
    return len(word) > _LONGEST_ABBREVIATION or not word.istitle()
