"""The signs by which a parser's mistake under an extraction is told. docs/confidence.md lists them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from math import prod

from oie.data.extraction import Argument, Extraction, Relation
from oie.data.sentence import Sentence

_NONE = "none"
_HEAD_PROBABILITY = re.compile(r"(?:^|\|)HeadProb=([01](?:\.\d+)?)")
_ENTITY_TYPE = re.compile(r"(?:^|\|)NER=[BI]-(\w+)")
_LEVELS = (0.98, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1)
_SIZES = (55, 34, 21, 13, 8, 5)
_AGREEING = re.compile(r"(?:Number|Person)=(\w+)")


class Cues:
    """The cues of one sentence's extractions. The columns are padded, so that a word's id is its index."""

    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        self._words = [_NONE, *map(str.lower, sentence.forms), _NONE]
        self._tags = [_NONE, *sentence.upos, _NONE]
        self._labels = [_NONE, *sentence.deprels, _NONE]
        self._heads = [0, *sentence.heads]
        self._below: list[list[int]] = [[] for _ in self._heads]
        for word, head in enumerate(sentence.heads, 1):
            self._below[head].append(word)
        noted = list(map(_HEAD_PROBABILITY.search, sentence.misc))
        self._sureness = [1.0, *(float(each[1]) if each else 1.0 for each in noted)] if any(noted) else []
        self._common = [
            "always",
            f"sentence words {_size(len(sentence))}",
            f"sentence ends with {self._words[-2]}",
            *["sentence starts small"] * sentence.text[:1].islower(),
            *(f"root {self._tags[r]} has {self._labels[w]}" for r in self._below[0] for w in self._below[r]),
            *(self._doubts("sentence", range(len(self._heads))) if self._sureness else ["no probabilities"]),
        ]

    def of(self, extraction: Extraction) -> set[str]:
        arguments = [("object" if place else "subject", a) for place, a in enumerate(extraction.arguments)]
        slots: list[tuple[str, Relation | Argument]] = [("relation", extraction.relation), *arguments]
        said = {word for _, slot in slots for word in slot.ids}
        heads = [slot.head for _, slot in slots if slot.head]
        cues = {*self._common, f"rule {extraction.rule}", f"arguments {_size(len(arguments))}"}
        for name, slot in slots:
            cues.update(f"{name} {cue}" for cue in self._of_slot(slot, said))
            cues.update(self._doubts(name, slot.ids))
        if heads:
            spine = self._up_from(heads[0])
            cues.update(f"clause under {self._labels[word]}" for word in spine[1:])
            for name, argument in arguments:
                if argument.head and argument.head != heads[0]:
                    cues.update(f"{name} {cue}" for cue in self._of_link(argument.head, spine, said))
        if self._sureness:
            cues.update(self._doubts("heads", heads))
            cues.update(self._doubts("left-out", [w for s in said for w in self._below[s] if w not in said]))
            together = prod(self._sureness[word] for word in sorted(said))
            cues.update(f"all words surer than {level}" for level in _LEVELS if together >= level)
        return cues

    def _doubts(self, name: str, words: Iterable[int]) -> list[str]:
        least = min((self._sureness[word] for word in words), default=1) if self._sureness else 1
        return [f"{name} less sure than {level}" for level in _LEVELS if least < level]

    def _of_slot(self, slot: Relation | Argument, said: set[int]) -> Iterator[str]:
        ids, tags, labels = slot.ids, self._tags, self._labels
        yield f"words {_size(len(ids))}"
        yield f"parts {_size(len(slot.spans))}"
        if ids:
            first, last = ids[0], ids[-1]
            yield from (f"starts {tags[first]}", f"starts {tags[first]} after {tags[first - 1]}")
            yield from (f"ends {tags[last]}", f"ends {tags[last]} before {tags[last + 1]}")
            yield from (f"after word {self._words[first - 1]}", f"before word {self._words[last + 1]}")
        for word in ids:
            yield f"holds {self._edge(word)}"
            yield from (f"lacks {labels[other]}" for other in self._below[word] if other not in said)
        if head := slot.head:
            yield f"head {self._edge(head)}"
            yield f"head xpos {self._sentence.xpos[head - 1]}"
            counts = Counter(labels[word] for word in self._below[head])
            yield from (f"head has several {label}" for label, count in counts.items() if count > 1)

    def _of_link(self, head: int, spine: list[int], said: set[int]) -> Iterator[str]:
        """How an argument's head stands to the relation's, from which `spine` leads up to the root."""
        anchor, own = spine[0], self._up_from(head)
        shared = set(spine).intersection(own)
        up = [f"up {self._labels[word]}" for word in spine if word not in shared]
        down = [self._labels[word] for word in reversed(own) if word not in shared]
        yield " ".join(["path", *up, *down])
        if self._sentence.misc and (entity := _ENTITY_TYPE.search(self._sentence.misc[head - 1])):
            yield f"names {entity[1]} by {(up or down)[-1]}"
        yield f"{'precedes' if head < anchor else 'follows'} by {_size(abs(head - anchor))}"
        for word in range(min(head, anchor) + 1, max(head, anchor)):
            yield f"{'across' if word in said else 'skips'} {self._tags[word]}"
        yield f"agreement {self._person_and_number(head)} with {self._person_and_number(anchor)}"

    def _up_from(self, word: int) -> list[int]:
        path: dict[int, None] = {}
        while word and word not in path:  # a conversion's rules may have tied a loop
            path[word] = None
            word = self._heads[word]
        return list(path)

    def _edge(self, word: int) -> str:
        head = self._heads[word]
        tag, label, above = self._tags[word], self._labels[word], self._tags[head]
        return f"{tag} <{label}- {above}" if word < head else f"{above} -{label}> {tag}"

    def _person_and_number(self, word: int) -> str:
        return "".join(_AGREEING.findall(self._sentence.feats[word - 1])) or _NONE


def _size(number: int) -> str:
    """Large numbers are taken together."""
    return next((f"{bound}+" for bound in _SIZES if number >= bound), str(number))
