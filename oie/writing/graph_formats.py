"""The knowledge graph as GraphML, and as the two CSV files of Neo4j's importer."""

import csv
import io
from collections.abc import Iterable
from typing import BinaryIO

from oie.graph.attributes import (
    EDGE_FIELDS,
    NODE_FIELDS,
    edge_attributes,
    node_attributes,
    own_roles,
    to_networkx,
)
from oie.graph.building import KnowledgeGraph
from oie.writing.formats import GraphWriter

_NEO4J_TYPES = {"negated": ":boolean", "confidence": ":double"}


def _graphml(graph: KnowledgeGraph, out: BinaryIO) -> None:
    """Edges get ids of their own and a `label`, without which Gephi drops or hides them."""
    from networkx import write_graphml

    network = to_networkx(graph)
    for number, (*_, attributes) in enumerate(network.edges(data=True)):
        attributes.update(id=f"e{number}", label=attributes["predicate"])
    write_graphml(network, out, edge_id_from_attribute="id")


def _neo4j_nodes(graph: KnowledgeGraph, out: BinaryIO) -> None:
    rows = (
        [
            node.number,
            *attributes.values(),
            ";".join(map(str.title, filter(None, ["entity", node.kind, node.type]))),
        ]
        for node, attributes in node_attributes(graph)
    )
    _write_csv([":ID", *NODE_FIELDS, ":LABEL"], rows, out)


def _neo4j_relationships(graph: KnowledgeGraph, out: BinaryIO) -> None:
    """Neo4j allows few types, and Open IE has endless relations, so all have the type `FACT`."""
    fields = [
        *EDGE_FIELDS,
        *sorted({role for edge in graph.edges if edge.target for role in own_roles(edge)}),
    ]
    rows = (
        [edge.subject.number, edge.target.number, "FACT", *map(edge_attributes(edge).get, fields)]
        for edge in graph.edges
        if edge.target
    )
    _write_csv(
        [":START_ID", ":END_ID", ":TYPE", *(name + _NEO4J_TYPES.get(name, "") for name in fields)], rows, out
    )


def _write_csv(header: list[str], rows: Iterable[Iterable[object]], out: BinaryIO) -> None:
    """The text is exact, for an importer, and so not guarded against a spreadsheet."""
    file = io.TextIOWrapper(out, "utf-8", newline="")
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(header)
    writer.writerows([str(cell).lower() if isinstance(cell, bool) else cell for cell in row] for row in rows)
    file.detach()


GRAPHML = GraphWriter({"graph.graphml": _graphml})
NEO4J = GraphWriter({"nodes.csv": _neo4j_nodes, "relationships.csv": _neo4j_relationships})
