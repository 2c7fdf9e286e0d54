"""The coreference that the input itself gives, as CorefUD's `Entity=` in the MISC column."""

import re
from collections.abc import Iterator

from oie.data import Sentence
from oie.engine.runtime.node import FEATURES
from oie.entities.mentions import Mention

_BRACKET = re.compile(r"\(([^-()\[]+)[^()]*(\))?|([^()\[]+)[^()]*\)")
"""`(e1-person-2` opens a mention, `e1)` closes it, and `(e1-person-1)` does both."""


def note_given_chains(sentence: Sentence, mentions: list[Mention]) -> bool:
    """Whether there are any. A span is the mention at its top, which may be a coordination."""
    if "Entity=" not in "".join(sentence.misc):
        return False
    heads = sentence.heads
    spoken = [mention for mention in mentions if mention.sort != "dropped"]
    for chain, ids in _spans(sentence):
        words = (1 << ids.stop - 1) - (1 << ids.start - 1)
        if tops := [each for each in spoken if each.head in ids and heads[each.head - 1] not in ids]:
            min(tops, key=lambda each: (bool(each.beyond & words), each.sort == "group")).given = chain
    return True


def _spans(sentence: Sentence) -> Iterator[tuple[str, range]]:
    """Each as the id of its chain and the ids of its words."""
    opened: dict[str, list[int]] = {}
    for word, column in enumerate(sentence.misc, 1):
        for opens, is_whole, closes in _BRACKET.findall(FEATURES[column].get("Entity", "")):
            if is_whole:
                yield opens, range(word, word + 1)
            elif opens:
                opened.setdefault(opens, []).append(word)
            elif opened.get(closes):
                yield closes, range(opened[closes].pop(), word + 1)
