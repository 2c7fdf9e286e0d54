"""Training the chains of both stages, and tagging with them."""

from collections.abc import Iterable
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from oie.learning.crf.branches import BranchTagging
from oie.learning.crf.chains import PARAMETERS, Chain, Sequences
from oie.learning.crf.roles import RoleCounts, RoleOrder
from oie.learning.crf.thesis import WordTagging
from oie.learning.facts import Fact, LabelledSentence
from oie.learning.model import StoredModel
from oie.learning.progress import Progress, silent
from oie.learning.scheme import OUTSIDE, decode, encode, read_cues, relation_tags
from oie.learning.tree import Tree

_RELATIONS = "relations"


def train(examples: Iterable[LabelledSentence], variant: str, progress: Progress = silent) -> StoredModel:
    """Reads the examples once, and keeps none of them."""
    with TemporaryDirectory() as folder:
        chains = {name: Sequences(Path(folder), name) for name in _chain_names(variant)}
        order = _collect(examples, variant, chains)
        steps, total = count(1), int(PARAMETERS["max_iterations"]) * len(chains)
        parts = {
            name: data.fit(lambda: progress("training", next(steps), total)) for name, data in chains.items()
        }
    return StoredModel("crf", variant, None, dict(PARAMETERS), msgspec.to_builtins(order), parts)


def _collect(examples: Iterable[LabelledSentence], variant: str, chains: dict[str, Sequences]) -> RoleOrder:
    roles = RoleCounts()
    for example in examples:
        tree = Tree(example.sentence)
        tagging = _tagging(tree, variant, RoleOrder())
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
        self._order = msgspec.convert(model.settings, RoleOrder)
        self._chains = {name: Chain(model.parts[name], OUTSIDE) for name in _chain_names(model.variant)}

    def predict(self, tree: Tree) -> list[Fact]:
        tagging = _tagging(tree, self._variant, self._order)
        tags, _ = self._chains[_RELATIONS].tag(tagging.relation_items())
        tag_row = partial(tagging.tag, chains=self._chains)
        return decode(read_cues(tags), lambda cues: list(map(tag_row, cues)))


def _chain_names(variant: str) -> tuple[str, ...]:
    return (_RELATIONS, "arguments") if variant == "thesis" else (_RELATIONS, "near", "inner")


def _tagging(tree: Tree, variant: str, order: RoleOrder) -> WordTagging | BranchTagging:
    return WordTagging(tree) if variant == "thesis" else BranchTagging(tree, variant == "full", order)
