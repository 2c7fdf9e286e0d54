"""How a word reaches a network: as its spelling, its place in the tree, or both."""

from collections.abc import Callable, Iterable

import torch
from msgspec import Struct
from torch import Tensor, nn

from oie.learning.labels import kind_of
from oie.learning.neural.vocabulary import UNKNOWN, SymbolTable, frequent
from oie.learning.tree import Tree

Describe = Callable[[Tree, int], list[str]]
"""The one-hot features of a word, always the same number of them."""

_NEAREST_CHILDREN = 4


def token_features(tree: Tree, word: int) -> list[str]:
    """The word's ending stands in for the subword vectors of fastText."""
    form = tree.sentence.forms[word - 1]
    return [f"word={form.lower()}", f"ending={form[0].isupper():d}{form[-3:].lower()}"]


def dependency_features(tree: Tree, word: int) -> list[str]:
    """Table 3.8 of Naithani (2018)."""
    tags, labels, head = tree.tags, tree.labels, tree.heads[word]
    features = [f"pos={tags[word]}", f"dep={labels[word]}", f"posf={tags[head]}", f"depf={labels[head]}"]
    nearest = sorted(tree.children[word], key=lambda child: abs(child - word))
    for place, child in enumerate([*nearest, *[0] * _NEAREST_CHILDREN][:_NEAREST_CHILDREN]):
        features += f"pos{place}={tags[child]}", f"dep{place}={labels[child]}"
    return features


def node_features(tree: Tree, word: int) -> list[str]:
    """The node of Anthofer (2017, section 4.3), with morphology. Its head comes in as a link instead."""
    sentence = tree.sentence
    form, lemma = sentence.forms[word - 1], sentence.lemmas[word - 1]
    return [
        f"word={form.lower()}",
        f"lemma={lemma.lower()}",
        f"is-lemma={form == lemma}",
        f"kind={kind_of(tree.tags[word], sentence.feats[word - 1])}",
        f"feats={sentence.feats[word - 1]}",
        f"side={word < tree.heads[word]}",
        *dependency_features(tree, word)[:4],
    ]


class NodeSettings(Struct):
    features: list[str]
    vector_words: list[str] = []
    vector_size: int = 0

    @classmethod
    def learn(cls, trees: Iterable[Tree], describers: list[Describe]) -> "NodeSettings":
        names = (name for tree in trees for w in tree.words for d in describers for name in d(tree, w))
        return cls(frequent(names, 4))


class NodeNumbers:
    def __init__(self, settings: NodeSettings, describers: list[Describe]) -> None:
        self._describers = describers
        self._features = SymbolTable(settings.features)
        self._vector_words = SymbolTable(settings.vector_words)

    def __call__(self, tree: Tree) -> Tensor:
        """A row for each word: the number of its pretrained vector, then those of its features."""
        rows = [[n] for n in self._vector_words.numbers(form.lower() for form in tree.sentence.forms)]
        for describe in self._describers:
            for word, row in enumerate(rows, 1):
                row += self._features.numbers(describe(tree, word))
        return torch.tensor(rows, dtype=torch.int32)


class NodeEmbedding(nn.Module):  # type: ignore[misc]
    """A sum of feature vectors is what a layer makes of joined one-hot vectors, at far less cost."""

    def __init__(self, settings: NodeSettings, size: int) -> None:
        super().__init__()
        self.features = nn.EmbeddingBag(len(settings.features) + 1, size, mode="sum", padding_idx=UNKNOWN)
        nn.init.normal_(self.features.weight, std=0.2)
        self.from_vectors = nn.Linear(settings.vector_size, size) if settings.vector_size else None

    def forward(self, nodes: Tensor, vectors: Tensor) -> Tensor:
        embedded = self.features(nodes[..., 1:].flatten(0, 1)).unflatten(0, nodes.shape[:2])
        return embedded + self.from_vectors(vectors[nodes[..., 0]]) if self.from_vectors else embedded
