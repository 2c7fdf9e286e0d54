"""The traits that a sentence must have for a rule to match. A guard may pass in vain, but never fail so."""

from collections.abc import Iterable, Iterator
from math import prod

from oie.engine import query as q
from oie.engine.compiler.estimates import Estimates
from oie.engine.runtime.traits import ANY_VALUE, Demand, Trait

MAX_NEEDS = 3
MAX_TRAITS_OF_NEED = 40

Need = frozenset[Trait]
"""Traits of which the sentence must have one."""

_Known = dict[str, frozenset[Demand]]
"""What the conditions around this one demand of each variable."""

_ANY_WORD: Need = frozenset([frozenset()])
_COLUMNS = {"form": "word", "lemma": "word", "upos": "upos", "feature": "feats"}


class Guards:
    def __init__(self, estimates: Estimates) -> None:
        self.bits: dict[Trait, int] = {}
        self._estimates = estimates
        self._chances: dict[Demand, float] = {}
        self._patterns: dict[tuple[str, frozenset[Demand]], list[Need]] = {}

    def needs(self, query: q.Query) -> list[int]:
        """The rarest needs as bits. There is always one."""
        needs = self._rarest(self._needs(query, {})) or [_ANY_WORD]
        return [sum(self.bits.setdefault(trait, 1 << len(self.bits)) for trait in need) for need in needs]

    def _needs(self, condition: q.Condition, known: _Known) -> list[Need]:
        match condition:
            case q.Query(variables, conditions):
                known = {name: demands for name, demands in known.items() if name not in variables}
                for name, demand in self._demands(conditions):
                    known[name] = known.get(name, frozenset()) | {demand}
                return [need for inner in conditions for need in self._needs(inner, known)]
            case q.Is(node, name, inner):
                demands = known.get(node, frozenset())
                if (name, demands) not in self._patterns:
                    self._patterns[name, demands] = self._rarest(self._needs(inner, {q.IT: demands}))
                return self._patterns[name, demands]
            case q.Switched(inner):
                return self._needs(q.Query((), (inner,)), known)
            case q.AnyOf(conditions):
                each = [self._needs(q.Query((), (inner,)), known) for inner in conditions]
                if each and all(each):
                    ranked = list(map(self._rarest, each))
                    rarest: Need = frozenset().union(*(needs[0] for needs in ranked))
                    next_rarest: Need = frozenset().union(*(needs[:2][-1] for needs in ranked))
                    return [need for need in (rarest, next_rarest) if len(need) <= MAX_TRAITS_OF_NEED]
            case q.Edge(_, dependent, steps):
                needs = [_alone(self._label(step.labels)) for step in steps if step.repeat in ("", "+")]
                return [*needs, self._need(known[dependent])] if dependent in known else needs
            case q.OneOf(node, attribute) | q.Present(node, attribute):
                if attribute.kind == "mark":
                    values = condition.values if isinstance(condition, q.OneOf) else frozenset([ANY_VALUE])
                    return [_alone(self._noted(Demand("+" + attribute.name, values), condition))]
                if node in known:
                    return [self._need(known[node])]
        return []

    def _demands(self, conditions: Iterable[q.Condition]) -> Iterator[tuple[str, Demand]]:
        """What these conditions ask of single words, and of the edges into them."""
        for condition in conditions:
            wanted = not isinstance(condition, q.Not)
            match condition.condition if isinstance(condition, q.Not) else condition:
                case q.Edge(_, dependent, steps) if wanted and steps[-1].repeat in ("", "+"):
                    yield dependent, self._label(steps[-1].labels)
                case q.Present(node, q.Attribute("feature", name)):
                    yield node, self._noted(Demand("feats", frozenset([name]), wanted), condition)
                case q.OneOf(node, q.Attribute(kind, name), values) if kind in _COLUMNS:
                    if kind == "feature":
                        values = frozenset(f"{name}={value}" for value in values)
                    if wanted or _COLUMNS[kind] != "word":
                        yield node, self._noted(Demand(_COLUMNS[kind], values, wanted), condition)

    def _label(self, labels: q.Labels) -> Demand:
        demand = Demand("label", labels)
        if demand not in self._chances:
            self._chances[demand] = self._estimates.share(labels)
        return demand

    def _noted(self, demand: Demand, condition: q.Condition) -> Demand:
        self._chances[demand] = self._estimates.of(condition).chance
        return demand

    def _need(self, demands: Iterable[Demand]) -> Need:
        """Two edges could meet two demands on labels, as form and lemma could two on words: one must do."""
        commonest_first = sorted(demands, key=self._chances.__getitem__, reverse=True)
        kept = {d.column if d.column in ("label", "word") else d: d for d in commonest_first}
        return frozenset([frozenset(kept.values())])

    def _chance(self, need: Need) -> float:
        return sum(prod(map(self._chances.__getitem__, trait)) for trait in need)

    def _rarest(self, needs: list[Need]) -> list[Need]:
        chosen: list[Need] = []
        for need in sorted(dict.fromkeys(needs), key=self._chance):
            if len(chosen) < MAX_NEEDS and not any(_implies(other, need) for other in chosen):
                chosen.append(need)
        return chosen


def _alone(demand: Demand) -> Need:
    return frozenset([frozenset([demand])])


def _implies(need: Need, other: Need) -> bool:
    return all(any(weaker <= trait for weaker in other) for trait in need)
