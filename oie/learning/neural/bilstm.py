"""biLSTM-IE (Naithani 2018, section 3.2.4): a tagger for each stage of the scheme."""

from collections.abc import Iterable, Iterator, Sequence

import torch
from torch import Tensor, nn

from oie.learning.facts import Fact, LabelledSentence
from oie.learning.neural.network import Network, Sample, Settings
from oie.learning.neural.nodes import (
    Describe,
    NodeEmbedding,
    NodeSettings,
    dependency_features,
    token_features,
)
from oie.learning.neural.vocabulary import SymbolTable
from oie.learning.scheme import OUTSIDE, Cue, Tags, decode, encode, read_cues, relation_tags
from oie.learning.tree import Tree

_INPUT, _HIDDEN = 64, 64
_DROPOUT = 0.2
_MARKS = 7


class _Tagger(nn.Module):  # type: ignore[misc]
    def __init__(self, nodes: NodeSettings, tags: list[str]) -> None:
        super().__init__()
        self.tags = SymbolTable(tags)
        self.embed = NodeEmbedding(nodes, _INPUT)
        self.mark = nn.Linear(_MARKS, _INPUT)
        nn.init.normal_(self.mark.weight)
        self.dropout = nn.Dropout1d(_DROPOUT)
        self.lstm = nn.LSTM(_INPUT, _HIDDEN, batch_first=True, bidirectional=True)
        self.output = nn.Sequential(nn.Linear(2 * _HIDDEN, _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, len(tags)))

    def forward(self, nodes: Tensor, vectors: Tensor, marks: Tensor | None = None) -> Tensor:
        inputs = self.dropout(self.embed(nodes, vectors).transpose(1, 2)).transpose(1, 2)
        states, _ = self.lstm(inputs if marks is None else inputs + self.mark(marks.float()))
        return self.output(states)

    def targets(self, tags: Iterable[str]) -> Tensor:
        return torch.tensor(self.tags.numbers(tags)) - 1

    def best(self, scores: Tensor) -> list[tuple[list[str], float]]:
        """Each word's likeliest tag, and the product of their probabilities."""
        logs, numbers = scores.log_softmax(-1).max(-1)
        rows = ([self.tags.names[number] for number in row] for row in numbers.tolist())
        return list(zip(rows, logs.sum(-1).exp().tolist(), strict=True))


class BiLstm(Network):
    def __init__(self, settings: Settings, variant: str) -> None:
        super().__init__(settings, variant)
        self.sees_tree = "D" in variant
        self.relations = _Tagger(settings.nodes, settings.symbols["relations"])
        self.arguments = _Tagger(settings.nodes, settings.symbols["arguments"])

    @staticmethod
    def describers(variant: str) -> list[Describe]:
        return [{"T": token_features, "D": dependency_features}[letter] for letter in variant]

    @staticmethod
    def learn_symbols(examples: Iterable[LabelledSentence]) -> dict[str, list[str]]:
        first, second = {OUTSIDE}, {OUTSIDE}
        for example in examples:
            rows = encode(example.facts, Tree(example.sentence))
            first.update(relation_tags(rows, len(example.sentence)))
            second.update(tag for tags in rows.values() for tag in tags.values())
        return {"relations": sorted(first), "arguments": sorted(second)}

    def samples(self, example: LabelledSentence) -> Iterator[Sample]:
        tree = Tree(example.sentence)
        nodes, rows = self.number(tree), encode(example.facts, tree)
        if example.complete:
            yield Sample((1, len(nodes)), (self.relations.targets(relation_tags(rows, len(nodes))), nodes))
        for cue, tags in rows.items():
            targets = self.arguments.targets(tags.get(word, OUTSIDE) for word in tree.words)
            yield Sample((2, len(nodes)), (targets, nodes, self._marks(tree, cue)))

    def loss(self, batch: Sequence[Tensor]) -> Tensor:
        targets, nodes, *marks = batch
        scores = (self.arguments if marks else self.relations)(nodes, self.vectors, *marks)
        return nn.functional.cross_entropy(scores.flatten(0, 1), targets.flatten(), reduction="sum")

    def predict(self, tree: Tree) -> list[Fact]:
        nodes = self.number(tree)[None]

        def tag_rows(cues: list[Cue]) -> list[tuple[Tags, float]]:
            marks = torch.stack([self._marks(tree, cue) for cue in cues])
            rows = self.arguments.best(self.arguments(nodes, self.vectors, marks))
            return [(dict(enumerate(tags, 1)), probability) for tags, probability in rows]

        ((tags, _),) = self.relations.best(self.relations(nodes, self.vectors))
        return decode(read_cues(tags), tag_rows)

    def _marks(self, tree: Tree, cue: Cue) -> Tensor:
        """Table 3.7 for the relation and again for the focus, then whether the relation has added words."""
        rows = zip(tree.marks(cue.words), tree.marks(cue.focus), strict=True)
        marks = torch.tensor([(*relation, *focus, bool(cue.wording)) for relation, focus in rows])
        if not self.sees_tree:
            marks[:, [1, 2, 4, 5]] = False
        return marks
