"""The slow and obviously right matcher, on networkx, that the compiled one is tested against."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import networkx as nx

from oie.engine import query as q
from oie.engine.runtime.graph import Graph

Bindings = dict[str, Any]
"""For each variable a node's id; `None` for an unmatched optional; a list for a collection."""

_ABOVE_ROOTS = 0


def plain_matches(match: q.Match, graph: Graph) -> list[Bindings]:
    """All the ways in which a rule's left side fits, in the order in which the rule fires."""
    network = nx.MultiDiGraph()
    for node in graph.nodes:
        values = {"form": node.form, "lemma": node.lemma, "upos": node.upos, "xpos": node.xpos}
        network.add_node(node.id, **values, feature=node.feats, mark=node.marks, misc=graph.misc(node))
        for edge in node.inc:
            head = edge.head.id if edge.head else _ABOVE_ROOTS
            network.add_edge(head, node.id, label=edge.label, shared=edge.shared)
    return _matches(match, network, {})


def _matches(match: q.Match, network: nx.MultiDiGraph, outer: Bindings) -> list[Bindings]:
    found = []
    for bound in _solutions(match.required, network, outer):
        optional = [_matches(part, network, bound) or [_unmatched(part)] for part in match.optional]
        collected = {
            name: [solution[name] for solution in _solutions(query, network, bound)]
            for query in match.collected
            for name in query.variables
        }
        for parts in product(*optional):
            found.append(bound | {name: node for part in parts for name, node in part.items()} | collected)
    return found


def _unmatched(match: q.Match) -> Bindings:
    blank: Bindings = dict.fromkeys(match.required.variables)
    for part in match.optional:
        blank |= _unmatched(part)
    return blank | {query.variables[0]: [] for query in match.collected}


def _solutions(query: q.Query, network: nx.MultiDiGraph, outer: Bindings) -> Iterator[Bindings]:
    for nodes in product(sorted(set(network) - {_ABOVE_ROOTS}), repeat=len(query.variables)):
        bound = outer | dict(zip(query.variables, nodes, strict=True))
        if all(_holds(condition, network, bound) for condition in query.conditions):
            yield bound


def _holds(condition: q.Condition, network: nx.MultiDiGraph, bound: Bindings) -> bool:
    def value(name: str, attribute: q.Attribute) -> str:
        stored = network.nodes[bound[name]][attribute.kind]
        return str(stored.get(attribute.name, "") if attribute.name else stored)

    def compared(name: str, attribute: q.Attribute) -> str:
        text = value(name, attribute)
        return text.lower() if attribute.kind in ("form", "lemma") else text

    match condition:
        case q.OneOf(node, attribute, values):
            text = compared(node, attribute)
            return not values.isdisjoint(text.split(",") if attribute.kind == "feature" else [text])
        case q.Present(node, attribute):
            return bool(value(node, attribute))
        case q.Fits(node, attribute, regex):
            return regex.fits[value(node, attribute)]
        case q.Agrees(node, attribute, other):
            return "" != compared(node, attribute) == compared(other, attribute)
        case q.Order(node, relation, other):
            distance = bound[other] - bound[node]
            return bool(
                {"same": distance == 0, "just-before": distance == 1, "before": distance > 0}[relation]
            )
        case q.Edge(head, dependent):
            heads = list(network) if head is None else [bound[head]]
            return any(bound[dependent] in _ends(condition, network, start) for start in heads)
        case q.Switched(inner, is_on):
            return _holds(inner, network, bound) and is_on()
        case q.Not(inner):
            return not _holds(inner, network, bound)
        case q.AnyOf(conditions):
            return any(_holds(inner, network, bound) for inner in conditions)
        case q.Is(node, _, inner):
            return _holds(inner, network, {q.IT: bound[node]})
        case q.Query():
            return any(True for _ in _solutions(condition, network, bound))


def _ends(path: q.Edge, network: nx.MultiDiGraph, start: float) -> set[float]:
    reached = {start}
    for step in path.steps:
        usable = nx.DiGraph()
        usable.add_nodes_from(network)
        for head, dependent, edge in network.edges(data=True):
            if step.labels.accepts(edge["label"]) and path.shared in (None, edge["shared"]):
                usable.add_edge(head, dependent)
        ends = {end for node in reached for end in usable.successors(node)}
        if step.repeat in ("*", "+"):
            ends |= {further for end in ends for further in nx.descendants(usable, end)}
        reached = ends | reached if step.repeat in ("?", "*") else ends
    return reached
