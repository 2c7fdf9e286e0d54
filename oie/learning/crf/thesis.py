"""The features of Tables 3.6 and 3.7 in Naithani (2018), for tagging word by word."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from oie.learning.crf.chains import Chain, Items
from oie.learning.labels import LABELS
from oie.learning.scheme import NEXT, OUTSIDE, Cue, Tags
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
            row = [tags.get(word, OUTSIDE) for word in self.tree.words]
            yield "arguments", self._argument_items(cue), [OUTSIDE if tag == NEXT else tag for tag in row]

    def tag(self, cue: Cue, chains: Mapping[str, Chain]) -> tuple[Tags, float]:
        tags, probability = chains["arguments"].tag(self._argument_items(cue))
        return dict(enumerate(tags, 1)), probability

    def _argument_items(self, cue: Cue) -> Items:
        marks = _in_windows(list(map(_table_3_7, self.tree.marks(cue.words))))
        return list(map(tuple.__add__, self._items, marks))


def _table_3_6(tree: Tree, word: int) -> tuple[str, ...]:
    tag, head, children = tree.tags[word], tree.heads[word], tree.children[word]
    features = [f"pos={tag}", f"dep={tree.labels[word]}", f"posf={tree.tags[head]}"]
    features += [name for name, tags in LABELS.thesis_tags.items() if tag in tags]
    if not head:
        features.append("root")
    if children:
        features.append("child")
        features += [
            name for name, group in LABELS.thesis_children.items() if tree.children_with(word, group)
        ]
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
