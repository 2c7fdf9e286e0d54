"""Ways around a sentence's tree. Every list is indexed by word id, and 0 is the node above the root."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from oie.data import Sentence
from oie.learning.labels import LABELS, among


class Tree:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self.words = range(1, len(sentence) + 1)
        self.heads = heads = [0, *sentence.heads]
        self.labels = ["", *sentence.deprels]
        self.tags = ["", *sentence.upos]
        self.children: list[list[int]] = [[] for _ in heads]
        for word in self.words:
            self.children[heads[word]].append(word)
        self.top_down = self.below([0])
        self.depths = depths = [0] * len(heads)
        for word in self.top_down:
            depths[word] = depths[heads[word]] + 1

    @cached_property
    def common_labels(self) -> list[str]:
        """Without the subtypes that only some treebanks have."""
        return [
            label if label in LABELS.common_subtypes else label.partition(":")[0] for label in self.labels
        ]

    def below(self, words: Iterable[int]) -> list[int]:
        """The descendants of these words, each after its parent."""
        children = self.children
        found = [child for word in words for child in children[word]]
        for word in found:
            found += children[word]
        return found

    def upwards(self, word: int) -> Iterator[int]:
        """The word and its ancestors."""
        while word:
            yield word
            word = self.heads[word]

    def distance(self, first: int, second: int) -> int:
        return len(set(self.upwards(first)).symmetric_difference(self.upwards(second)))

    def has_label(self, word: int, group: frozenset[str]) -> bool:
        return among(self.labels[word], group)

    def is_punctuation(self, word: int) -> bool:
        return self.tags[word] in LABELS.punctuation_tags

    def children_with(self, word: int, group: frozenset[str]) -> list[int]:
        return [child for child in self.children[word] if among(self.labels[child], group)]

    def head_of(self, phrase: Collection[int]) -> int:
        """The highest word. Of two as high, the one with more dependents in the phrase, then the first."""
        depths, children = self.depths, self.children
        least = min(depths[word] for word in phrase)
        highest = [word for word in phrase if depths[word] == least]
        if len(highest) == 1:
            return highest[0]
        return min(highest, key=lambda word: (-sum(child in phrase for child in children[word]), word))

    def verb_of(self, relation: Collection[int]) -> int:
        """The highest verb, where a copula outranks an auxiliary; without a verb, the highest word."""
        verbs = [word for word in relation if self.tags[word] in LABELS.verb_tags]
        main = [word for word in verbs if not self.has_label(word, LABELS.auxiliaries)]
        return self.head_of(main or verbs or relation)

    def marks(self, words: Collection[int]) -> list[tuple[bool, bool, bool]]:
        """Whether each word is one of these, its head is, and any of its ancestors is."""
        below = set(self.below(words))
        return [(word in words, self.heads[word] in words, word in below) for word in self.words]

    def edges(self) -> tuple[list[int], list[int]]:
        """The first and the last word of each word's subtree."""
        heads = self.heads
        firsts, lasts = list(range(len(heads))), list(range(len(heads)))
        for word in reversed(self.top_down):
            head = heads[word]
            if firsts[word] < firsts[head]:
                firsts[head] = firsts[word]
            if lasts[word] > lasts[head]:
                lasts[head] = lasts[word]
        return firsts, lasts
