"""A sentence's graph as a grammar's rules leave it."""

from msgspec import Struct


class GraphNode(Struct, frozen=True, gc=False):
    id: int
    """The id of its head word. Nodes that rules added are numbered on from the last word."""
    text: str
    lemma: str
    upos: str
    ids: tuple[int, ...]
    """Its own words, which are none for an added node."""
    absorbed: tuple[int, ...]
    features: dict[str, str]
    marks: dict[str, str]
    context: tuple[str, ...]
    """The kinds of context under which a predicate stands, outermost first."""


class GraphEdge(Struct, frozen=True, gc=False):
    source: int
    target: int
    label: str
    shared: bool


class SentenceGraph(Struct, frozen=True, gc=False):
    source: str | None
    sent_id: str
    sentence: str
    extractions: int
    """How many the grammar gives for the sentence."""
    nodes: list[GraphNode]
    edges: list[GraphEdge]
