"""Training the chains of both stages, and tagging with them."""

from collections.abc import Iterable
from functools import partial
from itertools import count

import msgspec

from oie.learning.crf.branches import BranchTagging
from oie.learning.crf.chains import PARAMETERS, Chain, ChainTrainer
from oie.learning.crf.roles import RoleCounts, RoleOrder
from oie.learning.crf.thesis import WordTagging
from oie.learning.facts import Example, Fact
from oie.learning.model import Model
from oie.learning.progress import Progress, silent
from oie.learning.scheme import OUTSIDE, decode, encode, read_cues, relation_tags
from oie.learning.tree import Tree

_RELATIONS = "relations"


def train(examples: Iterable[Example], variant: str, progress: Progress = silent) -> Model:
    """Reads the examples once, and keeps none of them."""
    trainers = {name: ChainTrainer() for name in _chain_names(variant)}
    roles = RoleCounts()
    for example in examples:
        tree = Tree(example.sentence)
        tagging = _tagging(tree, variant, RoleOrder())
        rows = encode(example.facts, tree, heads_only=variant != "thesis")
        if example.complete:
            trainers[_RELATIONS].add(tagging.relation_items(), relation_tags(rows, len(tree.words)))
        for cue, tags in rows.items():
            for name, items, labels in tagging.sequences(cue, tags):
                trainers[name].add(items, labels)
        for fact in example.facts:
            roles.add(fact)

    steps, total = count(1), int(PARAMETERS["max_iterations"]) * len(trainers)
    parts = {name: t.fit(lambda: progress("training", next(steps), total)) for name, t in trainers.items()}
    return Model("crf", variant, None, dict(PARAMETERS), msgspec.to_builtins(roles.order()), parts)


class CrfPredictor:
    def __init__(self, model: Model) -> None:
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
