"""Running a grammar's stages over many graphs at once.

Each rule goes through all the graphs before the next begins, so the processor has its code at hand.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from oie.data import InputError
from oie.engine.runtime.graph import MAX_STEPS, Graph, LimitError
from oie.engine.runtime.results import keep_longest
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault

SPARE_ROUNDS = 20
"""A repeated stage gets one round for each word, and these."""
MAX_CHANGES = 200_000

PAST_A_LIMIT = (LimitError, RecursionError, StopIteration)


class Call(NamedTuple):
    rule: str
    function: str
    needs: tuple[int, int, int]
    """Sets of traits. The rule can match only if the graph has one of each that is not empty."""


class Stage:
    def __init__(
        self,
        name: str,
        kind: model.Stage,
        calls: list[Call],
        functions: Mapping[str, Callable[[Graph], None]],
    ) -> None:
        self._name = name
        self._kind = kind
        self._calls = calls
        self._functions = functions

    def run(self, graphs: list[Graph]) -> None:
        """A graph that passes a limit gets its `refusal`, and the others go on."""
        if self._kind.run == "first":
            for graph in graphs:
                graph.taken = 0
        earlier = [len(graph.extractions) for graph in graphs] if self._kind.keep == "longest" else []
        if self._kind.run == "repeat":
            self._repeat(graphs)
        else:
            self._once(graphs)
        for graph, count in zip(graphs, earlier, strict=False):
            keep_longest(graph, count)

    def _once(self, graphs: list[Graph]) -> None:
        functions = self._functions
        for rule, function, (first, second, third) in self._calls:
            for graph in graphs:
                if (
                    graph.traits & first
                    and (not second or graph.traits & second)
                    and (not third or graph.traits & third)
                ):
                    try:
                        functions[function](graph)
                    except PAST_A_LIMIT as error:
                        _refuse(graph, error, rule)

    def _repeat(self, graphs: list[Graph]) -> None:
        rounds = 0
        while graphs:
            changes = [graph.changes for graph in graphs]
            self._once(graphs)
            rounds += 1
            graphs = [graph for graph, old in zip(graphs, changes, strict=True) if graph.changes != old]
            for graph in graphs:
                is_late = rounds >= len(graph.words) + SPARE_ROUNDS or graph.changes > MAX_CHANGES
                if is_late and not graph.refusal:
                    self._report_unsettled(graph)

    def _report_unsettled(self, graph: Graph) -> None:
        """Run one more round, to see which rules still change the graph."""
        looping = []
        for call in self._calls:
            before = graph.changes
            Stage(self._name, self._kind, [call], self._functions)._once([graph])
            if graph.changes != before:
                looping.append(call.rule)
        if graph.refusal:
            return
        if looping:
            raise fault(
                looping[0],
                f"the stage `{self._name}` never settles on sentence {graph.sentence.sent_id}: "
                f"{', '.join(f'`{rule}`' for rule in looping)} still change the graph; "
                "add an `unless` that fails once the change is made",
            )
        _refuse(graph, LimitError(f"the stage `{self._name}` needs too many rounds"))


def refusal(graph: Graph, error: Exception, rule: str | None = None) -> InputError:
    """What to tell the user of an error among `PAST_A_LIMIT`."""
    if isinstance(error, StopIteration):
        cause = f"the search passes {MAX_STEPS:,} steps" + (f" in the rule `{rule}`" if rule else "")
    else:
        cause = "its phrases are nested too deeply" if isinstance(error, RecursionError) else str(error)
    sentence = graph.sentence
    return InputError(f"sentence {sentence.sent_id} is refused: {cause}", sentence.source, sentence.line)


def _refuse(graph: Graph, error: Exception, rule: str | None = None) -> None:
    graph.refusal = refusal(graph, error, rule)
    graph.traits = 0  # so no further rule runs
