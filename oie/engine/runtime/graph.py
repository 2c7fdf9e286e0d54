"""One sentence's graph, and the changes that rules can make to it."""

from collections.abc import Callable, Mapping
from itertools import repeat
from typing import Any

from oie.data import Context, Extraction, Sentence
from oie.engine.runtime.node import FEATURES, Edge, Node, feature_column

MAX_ADDED_PER_WORD = 10
MAX_STEPS = 10_000_000

Accepts = Mapping[str, bool]
"""Whether a label is among those meant."""

Trace = Callable[[str, dict[str, Any]], None]
"""Told the id of each rule that is about to fire, and the nodes of its variables."""


class LimitError(Exception):
    """A sentence needs more of something than is allowed. The grammar adds which sentence it is."""


class Graph:
    """A change that is already in place does not count in `changes`: that is how a stage settles."""

    __slots__ = (
        "added",
        "arguments",
        "base_of",
        "changes",
        "choices",
        "extractions",
        "index",
        "nodes",
        "punctuation",
        "sentence",
        "spelt_at",
        "step",
        "taken",
        "trace",
        "words",
    )

    def __init__(self, sentence: Sentence, base_of: Mapping[str, str], trace: Trace | None = None) -> None:
        self.sentence = sentence
        self.base_of = base_of
        self.trace = trace
        self.changes = 0
        self.step = repeat(None, MAX_STEPS).__next__
        """Called in a search's inner loops. It raises `StopIteration` once they have run too often."""
        self.added: dict[float, Node] = {}
        self.punctuation: set[float] = set()
        self.extractions: list[Extraction] = []
        self.arguments: dict[object, Any] = {}
        """Arguments that were spelt since the last change, for the next rule that wants the same."""
        self.spelt_at = 0
        self.choices: dict[object, list[int]] = {}
        self.taken: set[Node] = set()
        """In a `first` stage, the nodes for which a rule has fired."""

        lemmas = sentence.lemmas
        self.words: list[Node] = list(
            map(
                Node,
                range(1, len(lemmas) + 1),
                sentence.forms,
                lemmas,
                map(str.lower, lemmas),
                sentence.upos,
                sentence.xpos,
                map(FEATURES.__getitem__, sentence.feats),
            )
        )
        """The sentence's words in order, deleted ones too."""
        self.nodes = self.words.copy()
        self.index: dict[str, list[Any]] = {}
        """Edges by their base label, and marked nodes by `+` and the mark."""

        index, heads = self.index, [None, *self.words]
        for node, head_id, label in zip(self.words, sentence.heads, sentence.deprels, strict=True):
            base = base_of[label]
            head = heads[head_id]
            edge = (head, node, label, False)
            node.inc[base] = alone = (edge,)
            if head is not None:
                out = head.out
                out[base] = out[base] + alone if base in out else alone
            if base in index:
                index[base].append(edge)
            else:
                index[base] = [edge]
        for word in sentence.fused:
            self.set_mark(self.words[word - 1], "fused", "yes")

    def release(self) -> None:
        """Break the cycles, so that the nodes are freed without the garbage collector."""
        for node in self.nodes:
            node.out = node.inc = _NO_EDGES

    def beside(self, node: Node, offset: int) -> tuple[Node, ...]:
        """The word just before (-1) or after (1) a node, if it is still in the graph."""
        place = node.id + offset
        if isinstance(place, int) and 0 < place <= len(self.words) and self.words[place - 1].alive:
            return (self.words[place - 1],)
        return ()

    def bounded(self, text: str) -> str:
        """A template's text on its way into the graph, from where a template may read it again."""
        if len(text) > 1000 and len(text) > 10 * len(self.sentence.text):
            raise LimitError(f"the text `{text[:20]}…` that a rule sets grows without end")
        return text

    def set_mark(self, node: Node, name: str, value: str) -> None:
        """An empty value removes the mark."""
        marks = node.marks
        if name not in marks:
            if not (value and node.alive):
                return
            marks[name] = value
            self.index.setdefault("+" + name, []).append(node)
        elif marks[name] == value:
            return
        elif value:
            marks[name] = value
        else:
            del marks[name]
            self.index["+" + name].remove(node)
        self.changes += 1

    def set_feature(self, node: Node, name: str, value: str) -> None:
        if node.feats.get(name, "") != value:
            node.feats = FEATURES[feature_column({**node.feats, name: value})]
            self.changes += 1

    def set_column(self, node: Node, name: str, value: str) -> None:
        if value and getattr(node, name) != value:
            setattr(node, name, value)
            node.key = node.lemma.lower()
            self.changes += 1

    def link(self, head: Node | None, dependent: Node, label: str, shared: bool = True) -> None:
        if head is dependent or not label or not dependent.alive or not (head is None or head.alive):
            return
        base = self.base_of[label]
        present = dependent.inc.get(base, ())
        for edge in present:
            if edge[0] is head and edge[2] == label:
                if shared or not edge[3]:
                    return
                self._remove(edge)
                present = dependent.inc.get(base, ())
        edge = (head, dependent, label, shared)
        dependent.inc[base] = (*present, edge)
        if head is not None:
            head.out[base] = (*head.out.get(base, ()), edge)
        self.index.setdefault(base, []).append(edge)
        self.changes += 1

    def unlink(self, head: Node, dependent: Node, accepts: Accepts) -> None:
        for edge in dependent.edges_in():
            if edge[0] is head and accepts[edge[2]]:
                self._remove(edge)

    def relabel(self, head: Node, dependent: Node, accepts: Accepts, label: str) -> None:
        for edge in dependent.edges_in():
            if edge[0] is head and edge[2] != label and label and accepts[edge[2]]:
                self._remove(edge)
                self.link(head, dependent, label, edge[3])

    def attach(self, node: Node, head: Node | None, label: str) -> None:
        """Give a node a new place in the tree. Its shared edges stay."""
        if node is not head and label:
            for edge in node.edges_in():
                if not edge[3] and (edge[0] is not head or edge[2] != label):
                    self._remove(edge)
            self.link(head, node, label, False)

    def hand_dependents(self, giver: Node, taker: Node, accepts: Accepts, move: bool) -> None:
        if giver is not taker:
            for edge in giver.edges_out():
                if accepts[edge[2]] and edge[1] is not taker:
                    if move:
                        self._remove(edge)
                    self.link(taker, edge[1], edge[2], edge[3] or not move)

    def hand_heads(self, giver: Node, taker: Node, accepts: Accepts, move: bool) -> None:
        if giver is not taker:
            for edge in giver.edges_in():
                if accepts[edge[2]] and edge[0] is not taker:
                    if move:
                        self._remove(edge)
                    self.link(edge[0], taker, edge[2], edge[3] or not move)

    def add(self, form: str, lemma: str, upos: str, place: float) -> Node:
        """A word that is not in the sentence, at about the given place among the ids."""
        if len(self.added) > MAX_ADDED_PER_WORD * (len(self.words) + 10):
            raise LimitError(f"more than {MAX_ADDED_PER_WORD} nodes are added for each word")
        node = Node(place + (len(self.added) + 1) * 2**-30, form, lemma, lemma.lower(), upos, "_", {})
        self.added[node.id] = node
        self.nodes.append(node)
        self.set_mark(node, "added", "yes")
        return node

    def delete(self, node: Node) -> None:
        if node.alive:
            for edge in node.edges_in() + node.edges_out():
                self._remove(edge)
            for name in node.marks:
                self.index["+" + name].remove(node)
            node.marks = {}
            node.alive = False
            self.nodes.remove(node)
            self.changes += 1

    def absorb(self, node: Node, into: Node) -> None:
        """The node goes; its words and its dependents pass to `into`."""
        if node is not into and node.alive and into.alive:
            into.more += (node.id, *node.more)
            edges = node.edges_out()
            if any(edge[1] is into and not edge[3] for edge in edges):
                for head, _, label, shared in node.edges_in():
                    self.link(head, into, label, shared)
            self.delete(node)
            for _, dependent, label, shared in edges:
                self.link(into, dependent, label, shared)

    def merge(self, node: Node, into: Node) -> None:
        """As `absorb`, but the words become part of the form and the lemma of `into`."""
        if node is not into and node.alive and into.alive:
            own = sorted((into.id, *into.merged, node.id, *node.merged))
            into.merged += (node.id, *node.merged)
            self.absorb(node, into)
            sentence = self.sentence
            words = [
                (self.added[id].form,) * 2 if id in self.added else _word(sentence, int(id)) for id in own
            ]
            into.form, into.lemma = (sentence.word_gap.join(column) for column in zip(*words, strict=True))
            into.key = into.lemma.lower()

    def scope(self, node: Node, under: Node | None, context: Context | None) -> None:
        if (under, context) not in node.scopes:
            node.scopes += ((under, context),)
            self.changes += 1

    def scope_besides(self, node: Node, under: Node, other: Node) -> None:
        """Take over the present contexts of `under`, but for those that `other` was given too."""
        shared = {context for _, context in other.scopes}
        for above, context in under.scopes:
            self.scope(node, above, None if context in shared else context)

    def _remove(self, edge: Edge) -> None:
        head, dependent, label, _ = edge
        base = self.base_of[label]
        for side in (dependent.inc,) if head is None else (dependent.inc, head.out):
            edges = side[base]
            if len(edges) == 1:
                del side[base]
            else:
                side[base] = tuple([other for other in edges if other is not edge])
        self.index[base].remove(edge)
        self.changes += 1


_NO_EDGES: dict[str, tuple[Edge, ...]] = {}


def _word(sentence: Sentence, id: int) -> tuple[str, str]:
    return sentence.forms[id - 1], sentence.lemmas[id - 1]
