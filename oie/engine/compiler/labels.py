"""Tests of labels. They go by a label's base, as a number or a bit, and read its text only for a subtype."""

from collections.abc import Iterable

from oie.engine import query as q
from oie.engine.compiler.code import Code, Names
from oie.engine.runtime.node import Memo
from oie.engine.runtime.paths import PathStep
from oie.engine.vocabulary import Vocabulary


class LabelTests:
    def __init__(self, code: Code, vocabulary: Vocabulary) -> None:
        self._code = code
        self._vocabulary = vocabulary
        self._accepts: dict[q.Labels, str] = {}

    def bases(self, *choices: q.Labels) -> list[int] | None:
        """The numbers of the base labels that these may have. None for all."""
        if any(labels.excluded for labels in choices):
            return None
        return sorted({self._vocabulary.number(name) for each in choices for name in each.names + each.exact})

    def bits(self, *choices: q.Labels) -> int:
        bases = self.bases(*choices)
        return -1 if bases is None else sum(1 << base for base in bases)

    def accepts(self, labels: q.Labels) -> str:
        if labels not in self._accepts:
            self._accepts[labels] = self._code.constant(Memo(labels.accepts))
        return self._accepts[labels]

    def may_have(self, node: str, choices: Iterable[q.Labels], *, down: bool) -> str:
        """An expression that is false if the node has no edge with the base of one of these labels."""
        if (bits := self.bits(*choices)) < 0:
            return f"{node}.{'out' if down else 'inc'}"
        return f"{node}.{'below' if down else 'above'} & {bits:#x}"

    def may_walk(self, node: str, path: q.Edge, *, down: bool) -> list[str]:
        """The same for the first edge of a path, unless the path may be empty."""
        choices = []
        for step in path.steps if down else reversed(path.steps):
            choices.append(step.labels)
            if step.repeat in ("", "+"):
                return [self.may_have(node, choices, down=down)]
        return []

    def look_ahead(self, conditions: Iterable[q.Condition], nodes: Names, bound: Names) -> list[str]:
        """Whether these nodes have the labels by which unbound ones will be reached."""
        tests = []
        for edge in conditions:
            if isinstance(edge, q.Edge) and edge.head:
                if edge.head in nodes and edge.dependent not in bound:
                    tests += self.may_walk(nodes[edge.head], edge, down=True)
                elif edge.dependent in nodes and edge.head not in bound:
                    tests += self.may_walk(nodes[edge.dependent], edge, down=False)
        return tests

    def walk(self, node: str, path: q.Edge, *, down: bool) -> str:
        """An expression for the nodes at the path's other end."""
        steps = tuple(map(self._path_step, path.steps if down else reversed(path.steps)))
        call = f"walk({node}, {self._code.constant(steps)}, {path.shared}, {down})"
        if not path.may_be_empty:
            return call
        leads_on = self.may_have(node, [step.labels for step in path.steps], down=down)
        return f"({call} if {leads_on} else ({node},))"

    def _path_step(self, step: q.Step) -> PathStep:
        accepts = Memo(step.labels.accepts).__getitem__
        return PathStep(self.bits(step.labels), accepts, step.repeat in ("?", "*"), step.repeat in ("*", "+"))

    def of_base(self, *choices: q.Labels) -> list[str]:
        """What to ask of an edge `e`, to know that it has the base of one of these labels."""
        if (bases := self.bases(*choices)) is None:
            return []
        return [f"e.base == {bases[0]}" if len(bases) == 1 else f"e.base in {set(bases) or ()}"]

    def beyond_base(self, edge: q.Edge) -> list[str]:
        """What is then left to ask."""
        labels = edge.steps[0].labels
        tests = [] if edge.shared is None else ["e.shared" if edge.shared else "not e.shared"]
        has_subtypes = any(self._vocabulary.base(name) != name for name in labels.names)
        if labels.exact or has_subtypes or (labels.excluded and labels.names):
            tests.append(f"{self.accepts(labels)}[e.label]")
        return tests

    def of_edge(self, edge: q.Edge) -> list[str]:
        return self.of_base(edge.steps[0].labels) + self.beyond_base(edge)
