"""What the marks and scopes that rules have set say about a clause."""

from oie.data import Argument, Context, Relation, Status
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Node


def context_of(node: Node) -> tuple[Context, ...]:
    """Its own contexts and those it inherits, outermost first."""
    found: dict[Context, None] = {}
    _gather(node, found, set())
    return tuple(found)


def _gather(node: Node, found: dict[Context, None], seen: set[Node]) -> None:
    seen.add(node)
    for under, _ in node.scopes:
        if under is not None and under.scopes and under not in seen:
            _gather(under, found, seen)
    for _, context in node.scopes:
        if context is not None:
            found[context] = None


def unsaid_status(graph: Graph, clause: Node, relation: Relation, arguments: list[Argument]) -> str:
    """Words for a clause's negation and modality, if the slots would not show them."""
    said = set(relation.ids).union(*(argument.ids for argument in arguments))
    markers = sorted(node for node in graph.marked.get("marker", ()) if _belongs_to(node, clause))
    if any(marker.id in said for marker in markers):
        return ""
    words = graph.table.status_words
    if markers:
        return " ".join(
            words.get("negated", "") if marker is clause else marker.lower_lemma for marker in markers
        )
    # A mood is said by the verb's own form. Negation without a marker is said by an argument: "nobody".
    return "" if clause.id in said else words.get(clause.marks.get("modality", ""), "")


def _belongs_to(word: Node, clause: Node) -> bool:
    """Whether the clause is above it, by any edges, with no other predicate between them."""
    reached = [word]
    for node in reached:
        if node is clause:
            return True
        if node is word or "predicate" not in node.marks:
            reached += [edge.head for edge in node.inc if edge.head and edge.head not in reached]
    return False


def word_statuses(graph: Graph) -> list[Status]:
    """For each word, the status of the nearest predicate above it."""
    predicate_of: dict[Node, Node] = {}
    for word in graph.words:
        climbed: dict[Node, None] = {}
        node = word
        while node not in predicate_of and "predicate" not in node.marks:
            climbed[node] = None
            head = _head(graph, node)
            if head is None or head in climbed:
                break
            node = head
        predicate_of |= dict.fromkeys(climbed, predicate_of.setdefault(node, node))
    markers = [word for word in graph.words if "marker" in word.marks]
    statuses = {
        node: Status(
            "negated" in node.marks,
            node.marks.get("modality"),
            context_of(node),
            tuple(int(word.id) for word in markers if predicate_of[word] is node),
        )
        for node in set(predicate_of.values())
    }
    return [statuses[predicate_of[word]] for word in graph.words]


def _head(graph: Graph, node: Node) -> Node | None:
    for edge in node.inc:
        if not edge.shared:
            return edge.head
    parsed_head = 0 if node.bit & graph.added_words else graph.sentence.heads[int(node.id) - 1]
    return graph.words[parsed_head - 1] if parsed_head else None
