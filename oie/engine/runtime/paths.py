"""Walks along several edges."""

from oie.engine.runtime.graph import Accepts
from oie.engine.runtime.node import Node

Steps = tuple[tuple[int, Accepts, str], ...]
"""For each step: the bits of its base labels, the labels meant, and `?`, `*` or `+`."""


def walk(start: Node, steps: Steps, shared: bool | None, down: bool) -> list[Node]:
    """The nodes at the end of a path. To walk up, give its steps in reverse."""
    reached = [start]
    for bases, accepts, repeat in steps:
        queue = reached
        found = dict.fromkeys(reached) if repeat in ("?", "*") else {}
        for node in queue:
            if bases & (node.below if down else node.above):
                for edge in node.out if down else node.inc:
                    if accepts[edge.label] and shared in (None, edge.shared):
                        end = edge.dependent if down else edge.head
                        if end and end not in found:
                            found[end] = None
                            if repeat in ("*", "+"):
                                queue.append(end)
        reached = list(found)
    return reached


def label_between(head: Node | None, dependent: Node, accepts: Accepts) -> str:
    """The label of an edge into `dependent`; with no head given, of the one in the tree."""
    for edge in dependent.inc:
        if (edge.head is head if head else not edge.shared) and accepts[edge.label]:
            return edge.label
    return ""
