"""Running a grammar's stages over many graphs at once.

Each stage goes through all the graphs before the next begins, so the processor has its code at hand.
"""

from collections.abc import Callable, Mapping

from oie.data import InputError
from oie.engine.runtime.graph import MAX_STEPS, Graph, LimitError
from oie.engine.runtime.results import keep_longest
from oie.engine.syntax import model
from oie.engine.syntax.parse import fault

SPARE_ROUNDS = 20
"""A repeated stage gets one round for each word, and these."""
MAX_CHANGES = 200_000

PAST_A_LIMIT = (LimitError, RecursionError, StopIteration)


class Stage:
    def __init__(
        self,
        name: str,
        kind: model.Stage,
        function: str,
        rules: dict[str, str],
        functions: Mapping[str, Callable[[Graph], None]],
    ) -> None:
        """`function` runs all rules once, and `rules` has each rule's own. Both are names in `functions`."""
        self._name = name
        self._kind = kind
        self._function = function
        self._rules = rules
        self._functions = functions

    def run(self, graphs: list[Graph]) -> None:
        """A graph that passes a limit gets its `refusal`, and the others go on."""
        run = self._kind.run
        if run == "first":
            for graph in graphs:
                graph.taken = 0
        earlier = [len(graph.extractions) for graph in graphs] if self._kind.keep == "longest" else None
        if run == "repeat":
            self._repeat(graphs)
        else:
            self._once(graphs, self._function)
        if earlier:
            for graph, count in zip(graphs, earlier, strict=True):
                keep_longest(graph, count)

    def _once(self, graphs: list[Graph], function: str) -> None:
        functions = self._functions
        for graph in graphs:
            try:
                functions[function](graph)
            except PAST_A_LIMIT as error:
                _refuse(graph, error, graph.rule)

    def _repeat(self, graphs: list[Graph]) -> None:
        rounds = 0
        while graphs:
            changes = [graph.changes for graph in graphs]
            self._once(graphs, self._function)
            rounds += 1
            graphs = [graph for graph, old in zip(graphs, changes, strict=True) if graph.changes != old]
            for graph in graphs:
                is_late = rounds >= len(graph.words) + SPARE_ROUNDS or graph.changes > MAX_CHANGES
                if is_late and not graph.refusal:
                    self._report_unsettled(graph)

    def _report_unsettled(self, graph: Graph) -> None:
        """Run one more round, to see which rules still change the graph."""
        looping = []
        for rule, function in self._rules.items():
            before = graph.changes
            self._once([graph], function)
            if graph.changes != before:
                looping.append(rule)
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
