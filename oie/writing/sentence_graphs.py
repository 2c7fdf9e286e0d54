"""The graph of each sentence: as JSON, for Graphviz, and in networkx."""

from typing import TYPE_CHECKING, Any

import msgspec

from oie.data.sentence_graph import GraphNode, SentenceGraph
from oie.writing.formats import SentenceGraphWriter
from oie.writing.jsonl import json_lines
from oie.writing.text import one_line

if TYPE_CHECKING:
    from networkx import MultiDiGraph

_DOT_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})


def node_link(graph: SentenceGraph) -> dict[str, Any]:
    """In the shape that networkx and D3 call node-link data."""
    about = msgspec.to_builtins(graph)
    nodes, edges = about.pop("nodes"), about.pop("edges")
    return {"directed": True, "multigraph": True, "graph": about, "nodes": nodes, "edges": edges}


def to_networkx(graph: SentenceGraph) -> "MultiDiGraph":
    from networkx import node_link_graph

    return node_link_graph(node_link(graph), edges="edges")


def _dot(graph: SentenceGraph) -> bytes:
    lines = [f"digraph {_quoted(graph.sent_id)} {{", f"  label={_quoted(graph.sentence)}"]
    lines += [
        f"  {node.id} [label={_quoted(node.text, *_details(node))}"
        f", shape={'box' if 'predicate' in node.marks else 'ellipse'}]"
        for node in graph.nodes
    ]
    lines += [
        f"  {edge.source} -> {edge.target} [label={_quoted(edge.label)}{', style=dashed' * edge.shared}]"
        for edge in graph.edges
    ]
    return "\n".join([*lines, "}\n"]).encode()


def _details(node: GraphNode) -> list[str]:
    marks = [name if value == "yes" else f"{name}: {value}" for name, value in node.marks.items()]
    return [*marks, *(f"under {kind}" for kind in node.context)]


def _quoted(*lines: str) -> str:
    return '"' + "\\n".join([one_line(line).translate(_DOT_ESCAPES) for line in lines]) + '"'


JSON = SentenceGraphWriter(lambda graph: json_lines([node_link(graph)]))
DOT = SentenceGraphWriter(_dot)
