"""Guesses at how often a condition holds and what it costs to ask. They decide only the order of work."""

from collections.abc import Iterable
from math import prod

from msgspec import Struct

from oie.engine import query as q
from oie.engine.runtime.node import Memo
from oie.engine.vocabulary import Vocabulary

MARK_CHANCE = 0.02
"""A mark is taken to be rarer than the dozen commonest labels."""
SEARCH_COST = 8
"""Of a call with a loop, where a test of one attribute costs 1."""
DEPENDENTS = 5
"""Of a node that a rule looks at."""

_VALUE_CHANCES = {
    "form": 0.01,
    "lemma": 0.01,
    "upos": 0.15,
    "xpos": 0.1,
    "feature": 0.03,
    "mark": 0.005,
    "misc": 0.1,
}
_ORDER_CHANCES = {"same": 0.05, "just-before": 0.2, "before": 0.5}


class Estimate(Struct, frozen=True):
    chance: float
    cost: float


class Estimates:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._shares = Memo(self._share)
        self._known: dict[int, tuple[q.Condition, Estimate]] = {}

    def of(self, condition: q.Condition) -> Estimate:
        if id(condition) not in self._known:
            chance, cost = self._estimate(condition)
            self._known[id(condition)] = condition, Estimate(min(max(chance, 1e-4), 0.95), cost)
        return self._known[id(condition)][1]

    def share(self, labels: q.Labels) -> float:
        """Of all edges."""
        return 0.9 if labels.excluded else sum(map(self._shares.__getitem__, labels.names + labels.exact))

    def failing_first(self, conditions: Iterable[q.Condition]) -> list[q.Condition]:
        """The order in which to ask conditions that must all hold."""
        return sorted(conditions, key=lambda c: self.of(c).cost / (1 - self.of(c).chance))

    def holding_first(self, conditions: Iterable[q.Condition]) -> list[q.Condition]:
        """The order in which to ask conditions of which one must hold."""
        return sorted(conditions, key=lambda c: self.of(c).cost / self.of(c).chance)

    def _share(self, label: str) -> float:
        share = self._vocabulary.frequency(self._vocabulary.base(label)) / 4
        return share / 3 if ":" in label else share

    def _estimate(self, condition: q.Condition) -> tuple[float, float]:
        match condition:
            case q.OneOf(_, q.Attribute(kind), values):
                several = len(values) if kind in ("upos", "feature") else 1
                return _VALUE_CHANCES[kind] * several, several if kind == "feature" else 1
            case q.Present(_, q.Attribute(kind)):
                return MARK_CHANCE if kind == "mark" else 0.3, 1
            case q.Fits() | q.Agrees():
                return 0.2, 3
            case q.Order(relation=relation):
                return _ORDER_CHANCES[relation], 1
            case q.Edge(head, _, steps):
                if head is None:
                    return self.share(steps[0].labels), 1
                return DEPENDENTS * self.share(steps[-1].labels), SEARCH_COST * (
                    1 if condition.is_single else 4
                )
            case q.Not(inner):
                return 1 - self.of(inner).chance, self.of(inner).cost
            case q.Is(condition=inner) | q.Switched(inner):
                return self.of(inner).chance, self.of(inner).cost
            case q.AnyOf(conditions):
                each = list(map(self.of, conditions))
                return 1 - prod(1 - one.chance for one in each), sum(one.cost for one in each)
            case q.Query((_,), (q.Edge(is_single=True) as edge,)):
                return self.of(edge).chance, 1
            case q.Query(variables, conditions):
                each = list(map(self.of, conditions))
                searching = SEARCH_COST * len(variables)
                return prod(one.chance for one in each), searching + sum(one.cost for one in each)
