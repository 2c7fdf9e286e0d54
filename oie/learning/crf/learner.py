"""Training the chains of both stages, and tagging with them."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from oie.engine import Grammar
from oie.learning.crf.branches import BranchTagging
from oie.learning.crf.chains import GUIDED_PARAMETERS, PARAMETERS, ChainTagger, Sequences
from oie.learning.crf.guide import Guide
from oie.learning.crf.roles import RoleCounts, RoleOrder
from oie.learning.crf.thesis import WordTagging
from oie.learning.facts import Fact, LabelledSentence
from oie.learning.model import StoredModel
from oie.learning.progress import Progress, silent
from oie.learning.scheme import Cue, Tags, decode, encode, read_cues, relation_tags
from oie.learning.start import Start
from oie.learning.tree import Tree

_RELATIONS = "relations"
_SURE_WITH_GUIDE = 0.75
_SURE_OF_NO_NEXT = 0.7


class _Settings(RoleOrder):
    sure: float = 0
    """See `ChainTagger`."""


def train(
    examples: Iterable[LabelledSentence], variant: str, start: Start | None, progress: Progress = silent
) -> StoredModel:
    """Reads the examples once, and keeps none of them."""
    parameters = GUIDED_PARAMETERS if start else PARAMETERS
    with TemporaryDirectory() as folder:
        chains = {name: Sequences(Path(folder), name) for name in _chain_names(variant)}
        order = _collect(examples, variant, start, chains)
        steps, total = count(1), int(parameters["max_iterations"]) * len(chains)
        parts = {
            name: data.fit(parameters, lambda: progress("training", next(steps), total))
            for name, data in chains.items()
        }
    settings = _Settings(order.ranks, _SURE_WITH_GUIDE if start else 0)
    return StoredModel("crf", variant, None, dict(parameters), msgspec.to_builtins(settings), parts)


def _collect(
    examples: Iterable[LabelledSentence], variant: str, start: Start | None, chains: dict[str, Sequences]
) -> RoleOrder:
    roles = RoleCounts()
    for example in examples:
        tree = Tree(example.sentence)
        tagging = _tagging(
            tree, variant, RoleOrder(), Guide(start.grammar(tree.sentence), tree) if start else None
        )
        rows = encode(example.facts, tree, heads_only=variant != "thesis")
        if example.complete:
            chains[_RELATIONS].add(tagging.relation_items(), relation_tags(rows, len(tree.words)))
        for cue, tags in rows.items():
            for name, items, labels in tagging.sequences(cue, tags):
                chains[name].add(items, labels)
        for fact in example.facts:
            roles.add(fact)
    return roles.order()


class CrfPredictor:
    def __init__(self, model: StoredModel) -> None:
        self._variant = model.variant
        self._settings = settings = msgspec.convert(model.settings, _Settings)
        names = [name for name in _chain_names(model.variant) if name != "next" or name in model.parts]
        self._chains = {
            name: ChainTagger(model.parts[name], _SURE_OF_NO_NEXT if name == "next" else settings.sure)
            for name in names
        }

    def predict(self, tree: Tree, grammar: Grammar | None = None) -> list[Fact]:
        guide = Guide(grammar, tree) if grammar else None
        tagging = _tagging(tree, self._variant, self._settings, guide)
        relations, probabilities = self._chains[_RELATIONS].tag(tagging.relation_items())

        def tag_row(cue: Cue) -> tuple[Tags, float]:
            tags, probability = tagging.tag(cue, self._chains)
            return tags, probability * probabilities[cue.words[0] - 1]

        facts = decode(read_cues(relations), lambda cues: list(map(tag_row, cues)))
        return list(map(guide.completed, facts)) if guide else facts


def _chain_names(variant: str) -> tuple[str, ...]:
    return (_RELATIONS, "arguments") if variant == "thesis" else (_RELATIONS, "near", "inner", "next")


def _tagging(tree: Tree, variant: str, order: RoleOrder, guide: Guide | None) -> WordTagging | BranchTagging:
    return WordTagging(tree) if variant == "thesis" else BranchTagging(tree, variant == "full", order, guide)
