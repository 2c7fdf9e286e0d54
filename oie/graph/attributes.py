"""Nodes and edges as flat maps of plain values, which networkx, GraphML and CSV can all hold."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

import msgspec

from oie.graph.building import Edge, KnowledgeGraph
from oie.graph.nodes import Node

if TYPE_CHECKING:
    from networkx import MultiDiGraph

Attributes = dict[str, str | bool | float]

NODE_FIELDS = ("label", "kind", "type", "aliases", "properties")
EDGE_FIELDS = (
    *("predicate", "relation", "lemma", "role", "negated", "modality", "reported_by", "confidence"),
    *("more", "sentences"),
)
# networkx's writers give these a meaning of their own.
_RESERVED = {*EDGE_FIELDS, "id", "key", "label", "source", "target", "type", "weight", "start", "end"}
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def to_networkx(graph: KnowledgeGraph) -> "MultiDiGraph":
    """A node is its name, and an edge's key its predicate. Where that is taken, a number follows."""
    from networkx import MultiDiGraph

    network, names = MultiDiGraph(), node_names(graph)
    network.add_nodes_from((names[node], attributes) for node, attributes in node_attributes(graph))
    for edge in graph.edges:
        if edge.target:
            ends, key = (names[edge.subject], names[edge.target]), _valid_xml(edge.predicate)
            if network.has_edge(*ends, key):
                key = f"{key} #{network.number_of_edges(*ends) + 1}"
            network.add_edge(*ends, key, **edge_attributes(edge))
    return network


def node_names(graph: KnowledgeGraph) -> dict[Node, str]:
    """Only a name or a concept is called by its bare label, and only the first that has it."""
    named: dict[str, Node] = {}
    for node in graph.nodes:
        name = _valid_xml(node.label)
        while name in named or (node.kind not in ("name", "concept") and name == node.label):
            name = f"{name} #{node.number}".lstrip()
        named[name] = node
    return {node: name for name, node in named.items()}


def edge_fields(graph: KnowledgeGraph) -> list[str]:
    """All that `edge_attributes` gives for any edge between two nodes."""
    return [*EDGE_FIELDS, *sorted({role for edge in graph.edges if edge.target for role in _own_roles(edge)})]


def node_attributes(graph: KnowledgeGraph) -> Iterator[tuple[Node, Attributes]]:
    properties = defaultdict[Node, list[Edge]](list)
    for edge in graph.edges:
        if edge.target is None:
            properties[edge.subject].append(edge)
    for node in graph.nodes:
        facts = [_values(edge) for edge in properties.get(node, ())]
        values = node.label, node.kind, node.type or "", list(node.aliases), facts
        yield node, dict(zip(NODE_FIELDS, map(_flat, values), strict=True))


def edge_attributes(edge: Edge) -> Attributes:
    return {name: _flat(value) for name, value in _values(edge).items()}


def _own_roles(edge: Edge) -> dict[str, str]:
    """The attributes whose role can be the name of a column."""
    return {
        role: text
        for role, text in edge.attributes.items()
        if role not in _RESERVED and role.isascii() and role.isidentifier()
    }


def _values(edge: Edge) -> dict[str, object]:
    roles = _own_roles(edge)
    more = edge.more | {role: text for role, text in edge.attributes.items() if role not in roles}
    values = (
        *(edge.predicate, edge.relation, edge.lemma, edge.role or "", edge.negated),
        *(edge.modality or "", edge.reported_by or "", edge.confidence, more, edge.evidence),
    )
    return dict[str, object](zip(EDGE_FIELDS, values, strict=True)) | roles


def _flat(value: object) -> str | bool | float:
    if isinstance(value, bool | float):
        return value
    return _valid_xml(value if isinstance(value, str) else msgspec.json.encode(value).decode())


def _valid_xml(text: str) -> str:
    return text if text.isprintable() else _NOT_XML.sub("\ufffd", text)
