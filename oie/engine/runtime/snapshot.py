"""A rewritten graph as plain data."""

from oie.data.sentence_graph import GraphEdge, GraphNode, SentenceGraph
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Node, Words
from oie.engine.runtime.status import context_of


def snapshot(graph: Graph, extractions: int) -> SentenceGraph:
    sentence = graph.sentence
    added = [node for node in graph.nodes if node.bit & graph.added_words]
    numbers = {node: int(node.id) for node in graph.nodes}
    numbers |= {node: number for number, node in enumerate(added, len(sentence) + 1)}

    def ids(words: Words) -> tuple[int, ...]:
        return tuple(int(node.id) for node in graph.nodes_in(words & ~graph.added_words))

    def described(node: Node) -> GraphNode:
        own = node.bit | node.merged
        return GraphNode(
            numbers[node],
            node.form,
            node.lemma,
            node.upos,
            ids(own),
            ids(node.words & ~own),
            {name: value for name, value in node.feats.items() if value},
            dict(node.marks),
            tuple(context.kind for context in context_of(node)),
        )

    edges = [
        GraphEdge(numbers[node], numbers[edge.dependent], edge.label, edge.shared)
        for node in graph.nodes
        for edge in sorted(node.out, key=lambda edge: (edge.dependent.id, edge.label))
    ]
    return SentenceGraph(
        sentence.source,
        sentence.sent_id,
        sentence.text,
        extractions,
        list(map(described, graph.nodes)),
        edges,
    )
