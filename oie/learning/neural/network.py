"""What the training loop needs of a network."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import torch
from msgspec import Struct
from torch import Tensor, nn

from oie.learning.facts import Fact, LabelledSentence
from oie.learning.neural.nodes import Describe, NodeNumbers, NodeSettings
from oie.learning.tree import Tree


class Sample(NamedTuple):
    kind: Hashable
    """Samples of one kind can share a batch. It includes the sentence's length, so no input is padded."""
    tensors: tuple[Tensor, ...]


class Settings(Struct):
    nodes: NodeSettings
    symbols: dict[str, list[str]]
    """What each of the network's outputs chooses from."""


class Network(nn.Module, ABC):  # type: ignore[misc]
    def __init__(self, settings: Settings, variant: str) -> None:
        super().__init__()
        nodes = settings.nodes
        self.number = NodeNumbers(nodes, self.describers(variant))
        self.register_buffer("vectors", torch.zeros(len(nodes.vector_words) + 1, nodes.vector_size))

    @staticmethod
    @abstractmethod
    def describers(variant: str) -> list[Describe]: ...

    @staticmethod
    @abstractmethod
    def learn_symbols(examples: Iterable[LabelledSentence]) -> dict[str, list[str]]: ...

    @abstractmethod
    def samples(self, example: LabelledSentence) -> Iterable[Sample]: ...

    @abstractmethod
    def loss(self, batch: Sequence[Tensor]) -> Tensor:
        """Summed over a batch, in which each of a sample's tensors is stacked and padded with -1."""

    @abstractmethod
    def predict(self, tree: Tree) -> list[Fact]: ...
