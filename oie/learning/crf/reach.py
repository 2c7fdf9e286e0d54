"""Which words stage 2 decides on, when it tags along the tree."""

from collections.abc import Iterable, Mapping
from itertools import count, islice, takewhile

from oie.learning.labels import LABELS, among
from oie.learning.scheme import Cue, Tags
from oie.learning.tree import Tree

_LEVELS_UP = 4


class Reach:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        forms = enumerate(tree.sentence.forms, 1)
        self.separators = {
            word for word, form in forms if form in LABELS.separators and not tree.children[word]
        }
        """These get no decision of their own."""

    def near(self, cue: Cue) -> dict[int, str]:
        """The verb, its ancestors, the focus, and their children: each with its path from the verb."""
        tree = self.tree
        labels, children = tree.common_labels, tree.children
        paths, path = {}, ""
        line = list(islice(tree.upwards(cue.words[0]), _LEVELS_UP + 1))
        for word in line:
            paths[word] = path
            path += f"^{labels[word]}"
        around_focus = []
        for focus in cue.focus:
            chain = list(takewhile(lambda word: word not in paths, tree.upwards(focus)))
            for word in reversed(chain):
                paths[word] = f"{paths.get(tree.heads[word], '?')}>{labels[word]}"
            around_focus += chain[1:] or [tree.heads[focus]]
        for word in (*line, *around_focus):
            for child in children[word] if word in paths else ():
                if word in around_focus or not among(labels[child], LABELS.phrase_parts):
                    paths.setdefault(child, f"{paths[word]}>{labels[child]}")
        return {word: paths[word] for word in sorted(paths) if word not in self.separators}

    def inner(self, taken: Iterable[int], near: Mapping[int, str]) -> list[int]:
        """All else that hangs on the near words that were taken."""
        children = self.tree.children
        tops = [child for word in taken for child in children[word] if child not in near]
        return sorted(set(tops + self.tree.below(tops)) - self.separators)

    def with_separators(self, slots: Tags) -> Tags:
        """Adds each separator that stands between two words of one slot."""
        for word in sorted(self.separators):
            if word - 1 in slots:
                following = next(later for later in count(word) if later not in self.separators)
                if slots[word - 1] == slots.get(following):
                    slots[word] = slots[following]
        return slots
