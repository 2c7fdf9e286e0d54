"""The features of Tables 3.6 and 3.7 in Naithani (2018), for tagging word by word."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import prod

from oie.learning.crf.chains import ChainTagger, Items
from oie.learning.labels import LABELS
from oie.learning.scheme import OUTSIDE, Cue, Tags, slots_in
from oie.learning.tree import Tree

_WINDOW = (-2, -1, 0, 1, 2)


class WordTagging:
    """Stage 2 is one sequence of all the words. It does not see a cue's focus, so a relation has one fact."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        items = _in_windows([_table_3_6(tree, word) for word in tree.words])
        for place, name in ((0, "index1"), (1, "index2"), (-1, "indexlast"), (-2, "indexlast2")):
            if -len(items) <= place < len(items):
                items[place] += (name,)
        self._items = items

    def relation_items(self) -> Items:
        return self._items

    def sequences(self, cue: Cue, tags: Tags) -> Iterator[tuple[str, Items, list[str]]]:
        if not cue.focus:
            slots = slots_in(tags)
            yield (
                "arguments",
                self._argument_items(cue),
                [slots.get(word, OUTSIDE) for word in self.tree.words],
            )

    def tag(self, cue: Cue, chains: Mapping[str, ChainTagger]) -> tuple[Tags, float]:
        tags, probabilities = chains["arguments"].tag(self._argument_items(cue))
        return dict(enumerate(tags, 1)), prod(probabilities)

    def _argument_items(self, cue: Cue) -> Items:
        marks = _in_windows(list(map(_table_3_7, self.tree.marks(cue.words))))
        return list(map(tuple.__add__, self._items, marks))


def _table_3_6(tree: Tree, word: int) -> tuple[str, ...]:
    tag, head, children = tree.tags[word], tree.heads[word], tree.children[word]
    features = [f"pos={tag}", f"dep={tree.labels[word]}", f"posf={tree.tags[head]}"]
    features += filter(None, [LABELS.thesis_tags.get(tag)])
    if not head:
        features.append("root")
    if children:
        features.append("child")
        features += [name for name in LABELS.thesis_children if tree.children_with(word, frozenset([name]))]
    return tuple(features)


@lru_cache
def _table_3_7(marks: tuple[bool, bool, bool]) -> tuple[str, ...]:
    return tuple(name for name, mark in zip(("rel", "relf", "path"), marks, strict=True) if mark)


def _in_windows(features: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Gives each word the features of the two words on either side too."""
    placed = list(map(_at_each_offset, [(), (), *features, (), ()]))
    windows = zip(*(placed[start:] for start in range(len(_WINDOW))), strict=False)
    return [a[0] + b[1] + c[2] + d[3] + e[4] for a, b, c, d, e in windows]


@lru_cache(1 << 14)
def _at_each_offset(features: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [tuple(f"{offset}:{feature}" for feature in features) for offset in _WINDOW]
