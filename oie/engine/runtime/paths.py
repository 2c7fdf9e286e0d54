"""Walks along several edges."""

from collections.abc import Callable
from typing import NamedTuple

from oie.engine.runtime.graph import Accepts
from oie.engine.runtime.node import Node


class PathStep(NamedTuple):
    bases: int
    accepts: Callable[[str], bool]
    is_optional: bool
    repeats: bool


def walk(start: Node, steps: tuple[PathStep, ...], shared: bool | None, down: bool) -> list[Node]:
    """The nodes at the end of a path. To walk up, give its steps in reverse."""
    reached = [start]
    for bases, accepts, is_optional, repeats in steps:
        queue = reached
        found = dict.fromkeys(reached) if is_optional else {}
        for node in queue:
            if bases & (node.below if down else node.above):
                for edge in node.out if down else node.inc:
                    if accepts(edge.label) and (shared is None or shared is edge.shared):
                        end = edge.dependent if down else edge.head
                        if end and end not in found:
                            found[end] = None
                            if repeats:
                                queue.append(end)
        if not found:
            return []
        reached = [*found]
    return reached


def label_between(head: Node | None, dependent: Node, accepts: Accepts) -> str:
    """The label of an edge into `dependent`; with no head given, of the one in the tree."""
    for edge in dependent.inc:
        if (edge.head is head if head else not edge.shared) and accepts[edge.label]:
            return edge.label
    return ""
