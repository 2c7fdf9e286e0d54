"""Running an `emit` once for each combination of the choices that its spans meet."""

from collections.abc import Iterator

from oie.engine.runtime.graph import Graph


def choose(graph: Graph, point: object, options: int) -> int:
    """The option taken at this point in the present run. The first run takes 0 everywhere."""
    return graph.choices.setdefault(point, [0, options])[0]


def combinations(graph: Graph, rule: str, limit: int) -> Iterator[None]:
    choices = graph.choices
    for _ in range(limit):
        yield None
        while choices:
            point, (taken, options) = choices.popitem()
            if taken + 1 < options:
                choices[point] = [taken + 1, options]
                break
        else:
            return
    choices.clear()
    _report_cap(graph, rule, limit)


def _report_cap(graph: Graph, rule: str, limit: int) -> None:
    import logging

    logging.getLogger("oie").warning(
        "sentence %s: rule `%s` gives only its first %d alternatives", graph.sentence.sent_id, rule, limit
    )
