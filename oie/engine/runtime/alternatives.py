"""Running an `emit` once for each combination of the choices that its spans meet."""

from oie.engine.runtime.graph import Graph


def choose(graph: Graph, point: object, options: int) -> int:
    """The option taken at this point in the present run. The first run takes 0 everywhere."""
    graph.has_chosen = True
    return graph.choices.setdefault(point, [0, options])[0]


def next_combination(graph: Graph, rule: str, runs: int, limit: int) -> bool:
    """Whether there is one. If not, no choices are left behind."""
    choices = graph.choices
    while choices:
        point, (taken, options) = choices.popitem()
        if taken + 1 < options:
            if runs == limit:
                choices.clear()
                _report_cap(graph, rule, limit)
                return False
            choices[point] = [taken + 1, options]
            return True
    return False


def _report_cap(graph: Graph, rule: str, limit: int) -> None:
    import logging

    logging.getLogger("oie").warning(
        "sentence %s: rule `%s` gives only its first %d alternatives", graph.sentence.sent_id, rule, limit
    )
