"""What extractions say about a name."""

import re
from collections.abc import Iterable, Mapping

from oie.data import Extraction
from oie.graph.building import is_edge
from oie.graph.nodes import Node, Nodes, folded


def facts_about(
    name: str, extractions: Iterable[Extraction], aliases: Mapping[str, str] | None = None
) -> dict[Node, list[Extraction]]:
    """What is stated or reported of each node of that name, or else of each with those words."""
    nodes, found = Nodes(aliases), dict[Node, list[Extraction]]()
    for extraction in extractions:
        if is_edge(extraction, reported=True):
            for node in dict.fromkeys(nodes.of(argument, extraction) for argument in extraction.arguments):
                found.setdefault(node, []).append(extraction)
    wanted = re.escape(folded(name))
    for pattern in (f"^{wanted}$", rf"(?<!\w){wanted}(?!\w)"):
        fits = re.compile(pattern).search
        if chosen := [node for node in found if any(map(fits, map(folded, node.names)))]:
            return {node: found[node] for node in sorted(chosen, key=lambda node: -len(found[node]))}
    return {}
