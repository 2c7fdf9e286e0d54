"""The signs by which a parser's mistake under an extraction is told. docs/confidence.md lists them."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import prod

from oie.data.extraction import Argument, Extraction, Relation
from oie.data.sentence import Sentence

_NONE = "none"
_HEAD_PROBABILITY = re.compile(r"(?:^|\|)HeadProb=([01](?:\.\d+)?)")
_LEVELS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.98)
_SIZES = (21, 13, 8, 5)


class Cues:
    """The cues of one sentence's extractions. The columns are padded, so that a word's id is its index."""

    def __init__(self, sentence: Sentence) -> None:
        self._words = [_NONE, *map(str.lower, sentence.forms), _NONE]
        self._tags = [_NONE, *sentence.upos, _NONE]
        self._fine_tags = [_NONE, *sentence.xpos]
        self._labels = [_NONE, *sentence.deprels]
        self._heads = [0, *sentence.heads]
        self._signs = {word for word, form in enumerate(sentence.forms, 1) if not any(map(str.isalnum, form))}
        self._below: list[list[int]] = [[] for _ in self._heads]
        for word, head in enumerate(sentence.heads, 1):
            self._below[head].append(word)
        noted = list(map(_HEAD_PROBABILITY.search, sentence.misc))
        self._sureness = [1.0, *(float(each[1]) if each else 1.0 for each in noted)] if any(noted) else []
        self._common = [
            "always",
            f"sentence ends with {self._words[-2]}",
            *(f"root {self._tags[r]} has {self._labels[w]}" for r in self._below[0] for w in self._below[r]),
            *(_doubts("sentence", min(self._sureness)) if self._sureness else ["no probabilities"]),
        ]

    def of(self, extraction: Extraction) -> set[str]:
        slots = _in_reading_order(extraction)
        said = {word: name for name, slot in slots for word in slot.ids}
        gaps = self._gaps(said)
        left_out = [
            (name, other) for word, name in said.items() for other in self._below[word] if other not in said
        ]
        cues = {*self._common, f"rule {extraction.rule}", f"gaps {min(len(gaps), 3)}"}
        cues.update(f"{name} lacks {self._labels[word]}" for name, word in left_out)
        for name, slot in slots:
            if slot.ids:
                cues.update(self._of_ends(name, slot.ids[0], slot.ids[-1]))
        for left, right in gaps:
            cues.update(self._of_gap(said[right], left, right))
        if heads := list(filter(None, [extraction.relation.head, *(a.head for a in extraction.arguments)])):
            cues.update(self._of_clause(heads[0]))
            spine = self._up_from(heads[0])
            cues.update(self._path(name, s.head, spine) for name, s in slots if s.head and s.head != heads[0])
        if self._sureness:
            sureness = self._sureness.__getitem__
            joints = {word for _, word in left_out}.difference(self._signs).union(heads, *gaps)
            cues.update(
                _doubts("joints", prod(map(sureness, sorted(joints)))),
                _doubts("heads", min(map(sureness, heads), default=1)),
                _doubts("words with gaps" if gaps else "words in a row", prod(map(sureness, said))),
            )
        return cues

    def has_gaps(self, extraction: Extraction) -> bool:
        return bool(self._gaps(word for _, slot in _in_reading_order(extraction) for word in slot.ids))

    def _gaps(self, words: Iterable[int]) -> list[tuple[int, int]]:
        """The neighbours among these words that are none in the sentence, punctuation aside."""
        return [
            (left, right)
            for left, right in pairwise(words)
            if right < left or (right > left + 1 and not self._signs.issuperset(range(left + 1, right)))
        ]

    def _of_ends(self, name: str, first: int, last: int) -> tuple[str, ...]:
        tags, words = self._tags, self._words
        return (
            f"{name} starts {tags[first]} after {tags[first - 1]}",
            f"{name} ends {tags[last]} before {tags[last + 1]}",
            f"{name} starts {tags[first]}",
            f"{name} ends {tags[last]}",
            f"{name} after word {words[first - 1]}",
            f"{name} before word {words[last + 1]}",
        )

    def _of_gap(self, name: str, left: int, right: int) -> Iterator[str]:
        """`name` is the slot of the word on the right."""
        if right < left:
            yield f"{name} goes back"
        else:
            skipped = self._tags[left + 1 : right]
            yield f"{name} skips from {skipped[0]} to {skipped[-1]}"
            yield f"{name} skips commas {min(self._words[left + 1 : right].count(','), 3)}"
            yield from (f"{name} skips {tag}" for tag in skipped)

    def _of_clause(self, verb: int) -> Iterator[str]:
        above, label = self._heads[verb], self._labels[verb]
        yield f"clause {label} {self._fine_tags[verb]} under {self._fine_tags[above]}"
        yield f"clause {label} under {self._labels[above]}"
        yield f"clause {label} at distance {_size(abs(verb - above))}"
        labels = [self._labels[word] for word in self._below[verb]]
        for other in set(labels):
            yield f"clause {label} has {other}"
            if labels.count(other) > 1:
                yield f"clause has several {other}"

    def _path(self, name: str, head: int, spine: Sequence[int]) -> str:
        """How an argument's head stands to the relation's, from which `spine` leads up to the root."""
        own = self._up_from(head)
        up = [f"up {self._labels[word]}" for word in spine if word not in own]
        down = [self._labels[word] for word in reversed(own) if word not in spine]
        return " ".join([name, "path", *up, *down])

    def _up_from(self, word: int) -> list[int]:
        path: dict[int, None] = {}
        while word and word not in path:  # a conversion's rules may have tied a loop
            path[word] = None
            word = self._heads[word]
        return list(path)


def _in_reading_order(extraction: Extraction) -> list[tuple[str, Relation | Argument]]:
    arguments = [("object" if place else "subject", each) for place, each in enumerate(extraction.arguments)]
    return [*arguments[:1], ("relation", extraction.relation), *arguments[1:]]


def _doubts(name: str, sureness: float) -> tuple[str, ...]:
    return _levels_from(name, bisect(_LEVELS, sureness))


@lru_cache(maxsize=4096)
def _levels_from(name: str, lowest: int) -> tuple[str, ...]:
    return tuple(f"{name} less sure than {level}" for level in _LEVELS[lowest:])


def _size(number: int) -> str:
    """Large numbers are taken together."""
    return next((f"{bound}+" for bound in _SIZES if number >= bound), str(number))
