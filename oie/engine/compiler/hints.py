"""One quick test that rules out several alternatives: most words have no mark and few labels."""

from collections.abc import Iterable, Iterator

from oie.engine import query as q
from oie.engine.compiler.code import Names
from oie.engine.compiler.labels import LabelTests

Hint = dict[tuple[str, str], int]
"""By variable and field of its node, bits of which one is needed. For `marks`, any mark will do."""

_BEST_FIRST = ("above", "marks", "below")


class Hints:
    def __init__(self, labels: LabelTests) -> None:
        self._labels = labels
        self._of_pattern: dict[str, Hint | None] = {}

    def of(self, condition: q.Condition) -> Hint | None:
        """What its free variables must have for the condition to hold, if that can be said."""
        match condition:
            case q.Is(node, name, inner):
                if name not in self._of_pattern:
                    self._of_pattern[name] = self.of(inner)
                hint = self._of_pattern[name]
                return hint and {(node, field): bits for (_, field), bits in hint.items()}
            case q.AnyOf(conditions):
                each = list(map(self.of, conditions))
                return either(filter(None, each)) if all(each) else None
        return min(self._each(condition), key=_weakness, default=None)

    def _each(self, condition: q.Condition) -> Iterator[Hint]:
        match condition:
            case q.Present(node, q.Attribute("mark")) | q.OneOf(node, q.Attribute("mark")):
                yield {(node, "marks"): -1}
            case q.Edge(head, dependent, steps):
                for end, field, step in ((dependent, "above", steps[-1]), (head, "below", steps[0])):
                    if end and step.repeat in ("", "+") and (bits := self._labels.bits(step.labels)) > 0:
                        yield {(end, field): bits}
            case q.Query(variables, conditions):
                hints = (hint for inner in conditions for hint in self._each(inner))
                yield from (hint for hint in hints if not any(node in variables for node, _ in hint))
            case q.Is() | q.AnyOf():
                yield from filter(None, [self.of(condition)])


def either(hints: Iterable[Hint]) -> Hint:
    joined: Hint = {}
    for hint in hints:
        for key, bits in hint.items():
            joined[key] = joined.get(key, 0) | bits
    return joined


def is_met(hint: Hint, names: Names) -> str:
    tests = [f"{names[node]}.{field}" + f" & {bits:#x}" * (bits > 0) for (node, field), bits in hint.items()]
    return f"({' or '.join(tests)})"


def _weakness(hint: Hint) -> tuple[int, int]:
    return len(hint), max(_BEST_FIRST.index(field) for _, field in hint)
