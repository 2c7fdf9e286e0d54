"""The coreference that the input itself gives, as CorefUD's `Entity=` in the MISC column."""

import re
from collections.abc import Iterator

from oie.data import Sentence

_BRACKET = re.compile(r"\(([^-()\[]+)[^()]*(\))?|([^()\[]+)[^()]*\)")
"""`(e1-person-2` opens a mention, `e1)` closes it, and `(e1-person-1)` does both."""


def given_chains(sentence: Sentence) -> Iterator[tuple[str, range]]:
    """Each mention of `Entity=`, as the id of its chain and the ids of its words."""
    opened: dict[str, list[int]] = {}
    for word, brackets in _values(sentence, "Entity="):
        for opens, is_whole, closes in _BRACKET.findall(brackets):
            if is_whole:
                yield opens, range(word, word + 1)
            elif opens:
                opened.setdefault(opens, []).append(word)
            elif opened.get(closes):
                yield closes, range(opened[closes].pop(), word + 1)


def _values(sentence: Sentence, key: str) -> list[tuple[int, str]]:
    if key not in "".join(sentence.misc):
        return []
    return [
        (word, item[len(key) :])
        for word, column in enumerate(sentence.misc, 1)
        if key in column
        for item in column.split("|")
        if item.startswith(key)
    ]
