"""What extractions say about a name."""

import re
from collections.abc import Iterable, Mapping

from oie.data import Extraction
from oie.graph.building import is_edge
from oie.graph.nodes import Node, Nodes, folded


def facts_about(
    name: str, extractions: Iterable[Extraction], aliases: Mapping[str, str] | None = None
) -> dict[Node, list[Extraction]]:
    """What is stated or reported of each node with those words in its name. Exact names come first."""
    nodes, found = Nodes(aliases), dict[Node, list[Extraction]]()
    for extraction in extractions:
        if is_edge(extraction, reported=True):
            for node in dict.fromkeys(nodes.of(argument, extraction) for argument in extraction.arguments):
                found.setdefault(node, []).append(extraction)
    wanted = folded(name)
    fits = re.compile(rf"(?<!\w){re.escape(wanted)}(?!\w)").search
    chosen = [node for node in found if any(map(fits, map(folded, node.names)))]
    chosen.sort(key=lambda node: (wanted not in map(folded, node.names), -len(found[node])))
    return {node: found[node] for node in chosen}
