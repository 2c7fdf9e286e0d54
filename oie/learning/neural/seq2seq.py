"""The encoder and decoder of Anthofer (2017, chapter 4), with attention and copying.

The decoder points at the sentence's words instead of spelling them, so it cannot lose or invent one.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

import torch
from torch import Tensor, nn

from oie.learning.facts import Fact, LabelledSentence
from oie.learning.neural.actions import POINTERS, ActionKind, Cursor, DecoderAction, write_actions
from oie.learning.neural.network import Network, Sample, Settings
from oie.learning.neural.nodes import Describe, NodeEmbedding, node_features
from oie.learning.neural.pairs import PAIR_FEATURES, pair_features, shape
from oie.learning.neural.vocabulary import SymbolTable
from oie.learning.tree import Tree

_INPUT, _NODE, _STATE, _KEY = 96, 128, 192, 32
_DROPOUT = 0.1
_REFERENCES = 3
"""Each word is seen in its relation to the predicate, the slot's head and the word last pointed at."""
_STANDING = _REFERENCES * PAIR_FEATURES + 3
_ACTIONS_PER_WORD = 20


class _Memory(NamedTuple):
    nodes: Tensor
    """With a row of zeros first, for "no word"."""
    keys: Tensor
    pairs: Tensor


class Seq2Seq(Network):
    def __init__(self, settings: Settings, variant: str) -> None:
        super().__init__(settings, variant)
        self.symbols = SymbolTable(settings.symbols["actions"])
        parts = (symbol.partition(" ") for symbol in self.symbols.names)
        self.actions = [DecoderAction(ActionKind[kind], 0, name) for kind, _, name in parts]
        self.embed = NodeEmbedding(settings.nodes, _INPUT)
        self.dropout = nn.Dropout(_DROPOUT)
        self.encoder = nn.GRU(_INPUT, _NODE // 2, batch_first=True, bidirectional=True)
        self.with_kin = nn.Sequential(nn.Linear(3 * _NODE, _NODE), nn.ReLU(), nn.Linear(_NODE, _NODE))
        self.to_keys = nn.Linear(_NODE, (POINTERS + 1) * _KEY)
        self.embed_symbol = nn.Embedding(len(self.symbols), _NODE)
        self.decoder = nn.GRU(2 * _NODE, _STATE, batch_first=True)
        self.to_attention = nn.Linear(_STATE, _KEY + _STANDING)
        self.combine = nn.Sequential(nn.Linear(_STATE + 2 * _NODE, _STATE), nn.ReLU())
        self.to_pointers = nn.Linear(_STATE, POINTERS * (_KEY + _STANDING))
        self.to_symbols = nn.Linear(_STATE, len(self.actions))

    @staticmethod
    def describers(variant: str) -> list[Describe]:
        return [node_features]

    @staticmethod
    def learn_symbols(examples: Iterable[LabelledSentence]) -> dict[str, list[str]]:
        used = {
            a.symbol for example in examples for a in write_actions(example.facts, Tree(example.sentence))
        }
        return {
            "actions": sorted(used | {DecoderAction(kind).symbol for kind in ActionKind if kind < POINTERS})
        }

    def samples(self, example: LabelledSentence) -> Iterator[Sample]:
        """One sequence must hold all the facts, so an incomplete example gives none."""
        if not example.complete:
            return
        tree = Tree(example.sentence)
        cursor, steps, targets = Cursor(tree), [], []
        for action in write_actions(example.facts, tree):
            steps.append(self._step(cursor, tree))
            if action.word:
                targets.append(len(self.actions) + action.kind * len(tree.words) + action.word - 1)
            else:
                targets.append(self.symbols.numbers([action.symbol])[0] - 1)
            cursor.follow(action)
        inputs = self.number(tree), shape(tree), torch.tensor(steps, dtype=torch.int16)
        yield Sample(len(tree.words), (torch.tensor(targets), *inputs))

    def loss(self, batch: Sequence[Tensor]) -> Tensor:
        targets, nodes, shapes, steps = batch
        scores, _ = self._decode(self._encode(nodes, shapes), steps.clamp(min=0).long())
        return nn.functional.cross_entropy(
            scores.flatten(0, 1), targets.flatten(), ignore_index=-1, reduction="sum"
        )

    def predict(self, tree: Tree) -> list[Fact]:
        """Takes the likeliest action that keeps the output well-formed."""
        memory = self._encode(self.number(tree)[None], shape(tree)[None])
        choices = self.actions + [
            DecoderAction(ActionKind(kind), word) for kind in range(POINTERS) for word in tree.words
        ]
        kinds, words = torch.tensor([choice[:2] for choice in choices]).T
        possible = (kinds >= POINTERS) | (words > 0)
        in_span = (kinds == ActionKind.FROM) | (kinds == ActionKind.TO)
        cursor, state = Cursor(tree), None
        for _ in range(_ACTIONS_PER_WORD * len(tree.words)):
            scores, state = self._decode(memory, torch.tensor([[self._step(cursor, tree)]]), state)
            allowed = cursor.allowed()
            legal = torch.tensor([kind in allowed for kind in ActionKind])[kinds] & possible
            legal &= ~in_span | (words >= cursor.first_free_word())
            probability, best = scores[0, 0].masked_fill(~legal, -inf).softmax(-1).max(-1)
            if not legal[best]:  # it has seen no role at all
                break
            cursor.follow(choices[best], float(probability))
            if cursor.last.kind == ActionKind.END:
                break
        return cursor.facts

    def _step(self, cursor: Cursor, tree: Tree) -> list[int]:
        """The last symbol, the words of reference, and for each word three bits for how it has been used."""
        used = [0] * len(tree.words)
        for bit, words in ((1, cursor.predicates), (2, cursor.arguments), (4, cursor.earlier_arguments)):
            for word in words:
                used[word - 1] += bit
        return [
            *self.symbols.numbers([cursor.last.symbol]),
            cursor.predicate,
            cursor.head,
            cursor.pointed,
            *used,
        ]

    def _encode(self, nodes: Tensor, shapes: Tensor) -> _Memory:
        states, _ = self.encoder(self.dropout(self.embed(nodes, self.vectors)))
        pairs = pair_features(shapes)
        children = pairs[:, 1:, :, 0]
        states = states + self.with_kin(torch.cat([states, children @ states, children.mT @ states], -1))
        keys = self.to_keys(states).unflatten(-1, (POINTERS + 1, _KEY))
        return _Memory(nn.functional.pad(states, (0, 0, 1, 0)), keys, pairs)

    def _decode(self, memory: _Memory, steps: Tensor, state: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Scores for each step: of every symbol, then of every kind of pointer at every word."""
        rows = torch.arange(len(steps), device=steps.device)[:, None, None]
        references, used = steps[..., 1 : 1 + _REFERENCES], steps[..., 1 + _REFERENCES :, None]
        predicate, head, pointed = memory.nodes[rows, references].unbind(2)
        bits = (used >> torch.arange(3, device=steps.device)) & 1
        standing = torch.cat([*memory.pairs[rows, references].unbind(2), bits], -1)

        def match(queries: Tensor, keys: Tensor) -> Tensor:
            by_content, by_standing = queries.unflatten(-1, (keys.shape[2], -1)).split([_KEY, _STANDING], -1)
            content = torch.einsum("btkd,bnkd->btkn", by_content, keys) / _KEY**0.5
            return content + by_standing @ standing.mT

        inputs = torch.cat([self.embed_symbol(steps[..., 0]) + pointed, predicate], -1)
        outputs, state = self.decoder(inputs, state)
        attention = match(self.to_attention(outputs), memory.keys[:, :, POINTERS:])[:, :, 0].softmax(-1)
        outputs = self.combine(torch.cat([outputs, attention @ memory.nodes[:, 1:], head], -1))
        pointers = match(self.to_pointers(outputs), memory.keys[:, :, :POINTERS])
        return torch.cat([self.to_symbols(outputs), pointers.flatten(2)], -1), state
