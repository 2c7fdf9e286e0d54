"""Words with a NUL in them, which is what text from a PDF often has for a ligature."""

import re
from collections.abc import Sequence
from itertools import product

from oie.reading.parsers import LoadedParser
from oie.reading.text.excerpt import Excerpt
from oie.reading.words import LOST_LETTER, TextWords

_NUL = re.compile(r"\0")
_DAMAGED_WORD = re.compile(r"(?<![\w\0])[^\W\d_]*+\0(?:[^\W\d_]|\0)*+")
_LIGATURES = ("fi", "fl", "ff", "ffi", "ffl", "ft", "ti", "tt", "tf", "tti")
_MOST_LOST = 3


def with_lost_letters(text: Excerpt, words: TextWords, parser: LoadedParser) -> Excerpt:
    """Each NUL becomes what makes a known word. If several do ("fired", "tired"), the gap is shown."""
    if "\0" not in text.text:
        return text
    letters: dict[int, str] = {}
    for word in _DAMAGED_WORD.finditer(text.text.rstrip("\0")):  # at the end it only pads a field
        places = (found.start() for found in _NUL.finditer(text.text, *word.span()))
        letters.update(zip(places, _filling(word[0].split("\0"), words, parser), strict=False))
    return text.replaced(_NUL, lambda found: letters.get(found.start(), " "))


def _filling(parts: list[str], words: TextWords, parser: LoadedParser) -> Sequence[str]:
    """What stands between the parts. None of it where the NUL only parts words."""
    gaps, written = len(parts) - 1, [part.lower() for part in parts if part]
    is_stray = len(written) == 1 and written[0] in words.openers | words.linkers | words.negators
    if is_stray or not written or gaps > _MOST_LOST:
        return ()
    if "'".join(parts).lower().endswith(words.contractions):
        return "'" * gaps
    template = "{}".join(parts)
    known = {
        word: filling
        for filling in product(_LIGATURES, repeat=gaps)
        if parser.knows(word := template.format(*filling))
    }
    if known:
        return known.popitem()[1] if len(known) == 1 else LOST_LETTER * gaps
    if parser.knows("".join(parts)):
        return [""] * gaps
    are_words = all(map(parser.knows, parts)) or not words.negators.isdisjoint(written)
    return () if are_words else LOST_LETTER * gaps
