"""A rewritten graph as plain data."""

from oie.data.sentence_graph import GraphEdge, GraphNode, SentenceGraph
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Node
from oie.engine.runtime.status import context_of


def snapshot(graph: Graph, extractions: int) -> SentenceGraph:
    sentence = graph.sentence
    added = [node for node in graph.nodes if node.id in graph.added]
    numbers = {node: int(node.id) for node in graph.nodes}
    numbers |= {node: number for number, node in enumerate(added, len(sentence) + 1)}

    def words(*ids: float) -> tuple[int, ...]:
        return tuple(sorted(int(id) for id in ids if id not in graph.added))

    def described(node: Node) -> GraphNode:
        own = words(node.id, *node.merged)
        return GraphNode(
            numbers[node],
            node.form,
            node.lemma,
            node.upos,
            own,
            tuple(id for id in words(*node.more) if id not in own),
            {name: value for name, value in node.feats.items() if value},
            dict(node.marks),
            tuple(context.kind for context in context_of(node)),
        )

    edges = [
        GraphEdge(numbers[node], numbers[dependent], label, shared)
        for node in graph.nodes
        for _, dependent, label, shared in sorted(node.edges_out(), key=lambda edge: edge[1:3])
    ]
    return SentenceGraph(
        sentence.source,
        sentence.sent_id,
        sentence.text,
        extractions,
        list(map(described, graph.nodes)),
        edges,
    )
