"""The knowledge graph as GraphML, and as the two CSV files of Neo4j's importer."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import BinaryIO
from xml.sax.saxutils import escape, quoteattr

from oie.graph.attributes import (
    NODE_FIELDS,
    Attributes,
    edge_attributes,
    edge_fields,
    node_attributes,
    node_names,
)
from oie.graph.building import KnowledgeGraph
from oie.writing.formats import GraphWriter

_TYPES = {"negated": "boolean", "confidence": "double"}


def _graphml(graph: KnowledgeGraph, out: BinaryIO) -> None:
    out.writelines(f"{line}\n".encode() for line in _graphml_lines(graph))


def _graphml_lines(graph: KnowledgeGraph) -> Iterator[str]:
    """Element by element, since networkx's writer needs a second copy of the graph."""
    yield '<?xml version="1.0" encoding="utf-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    for owner, fields in (("node", NODE_FIELDS), ("edge", ["label", *edge_fields(graph)])):
        for name in fields:
            type = _TYPES.get(name, "string")
            yield f'<key id="{owner}-{name}" for="{owner}" attr.name="{name}" attr.type="{type}"/>'
    yield '<graph edgedefault="directed">'
    ids = {node: quoteattr(name) for node, name in node_names(graph).items()}
    for node, attributes in node_attributes(graph):
        yield f"<node id={ids[node]}>{_data('node', attributes)}</node>"
    for number, edge in enumerate(graph.edges):
        if edge.target:  # Gephi drops or hides an edge without an id and a label
            attributes = edge_attributes(edge)
            data = _data("edge", attributes | {"label": attributes["predicate"]})
            yield f'<edge id="e{number}" source={ids[edge.subject]} target={ids[edge.target]}>{data}</edge>'
    yield "</graph>\n</graphml>"


def _data(owner: str, attributes: Attributes) -> str:
    return "".join(
        [f'<data key="{owner}-{name}">{escape(_text(value))}</data>' for name, value in attributes.items()]
    )


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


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
    fields = edge_fields(graph)
    rows = (
        [edge.subject.number, edge.target.number, "FACT", *map(edge_attributes(edge).get, fields, repeat(""))]
        for edge in graph.edges
        if edge.target
    )
    typed = [f"{name}:{_TYPES[name]}" if name in _TYPES else name for name in fields]
    _write_csv([":START_ID", ":END_ID", ":TYPE", *typed], rows, out)


def _write_csv(header: list[str], rows: Iterable[Iterable[object]], out: BinaryIO) -> None:
    """The text is exact, for an importer, and so not guarded against a spreadsheet."""
    file = io.TextIOWrapper(out, "utf-8", newline="")
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(_text, row) for row in rows)
    file.detach()


GRAPHML = GraphWriter({"graph.graphml": _graphml})
NEO4J = GraphWriter({"nodes.csv": _neo4j_nodes, "relationships.csv": _neo4j_relationships})
