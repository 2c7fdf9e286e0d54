"""Walks along several edges."""

from oie.engine.runtime.graph import Accepts
from oie.engine.runtime.node import Node

Steps = tuple[tuple[tuple[str, ...] | None, Accepts, str], ...]
"""For each step: the base labels to look under (none for all), the labels meant, and `?`, `*` or `+`."""


def walk(start: Node, steps: Steps, shared: bool | None, down: bool) -> list[Node]:
    """The nodes at the end of a path. To walk up, give its steps in reverse."""
    reached = [start]
    for bases, accepts, repeat in steps:
        queue = reached
        found = dict.fromkeys(reached) if repeat in ("?", "*") else {}
        for node in queue:
            side = node.out if down else node.inc
            for base in side if bases is None else bases:
                if base in side:
                    for edge in side[base]:
                        end = edge[1] if down else edge[0]
                        if end and end not in found and accepts[edge[2]] and shared in (None, edge[3]):
                            found[end] = None
                            if repeat in ("*", "+"):
                                queue.append(end)
        reached = list(found)
    return reached


def label_between(head: Node | None, dependent: Node, accepts: Accepts) -> str:
    """The label of an edge into `dependent`; with no head given, of the one in the tree."""
    for source, _, label, shared in dependent.edges_in():
        if (source is head if head else not shared) and accepts[label]:
            return label
    return ""
