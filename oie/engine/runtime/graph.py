"""One sentence's graph, and the changes that rules can make to it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import repeat
from typing import Any

from oie.data import Context, Extraction, InputError, Sentence
from oie.engine.runtime.node import FEATURES, Edge, Memo, Node, Words, feature_column
from oie.engine.runtime.traits import Kind, Traits

MAX_ADDED_PER_WORD = 10
MAX_STEPS = 10_000_000
ENGINE_MARKS = ("added", "fused", "no-lemma", "entity-type")
"""Those that need no rule to set them."""

Accepts = Mapping[str, bool]
"""Whether a label is among those meant."""

Trace = Callable[[str, dict[str, Any]], None]
"""Told the id of each rule that is about to fire, and the nodes of its variables."""


class LimitError(Exception):
    """A sentence needs more of something than is allowed. The stage adds which sentence it is."""


class Graph:
    """A change that is already in place does not count in `changes`: that is how a stage settles."""

    __slots__ = (
        "added",
        "added_words",
        "arguments",
        "by_id",
        "changes",
        "choices",
        "extractions",
        "fused",
        "has_chosen",
        "labelled",
        "marked",
        "nodes",
        "punctuation",
        "refusal",
        "rule",
        "sentence",
        "spellings",
        "spelt_at",
        "steps",
        "table",
        "taken",
        "trace",
        "traits",
        "words",
    )

    def __init__(self, sentence: Sentence, table: Traits, trace: Trace | None = None) -> None:
        self.added: list[Node] = []
        self.words: list[Node] = []
        """The sentence's words in order, deleted ones too."""
        self.sentence = sentence
        self.table = table
        self.trace = trace
        self.refusal: InputError | None = None
        self.rule = ""
        """The one that is running."""
        self.changes = 0
        self.steps = repeat(None, MAX_STEPS)
        """A search's inner loops take one each round, and end in `StopIteration` if they run too often."""
        self.added_words: Words = 0
        self.fused: Words = 0
        self.marked: defaultdict[str, list[Node]] = defaultdict(list)
        self.extractions: list[Extraction] = []
        self.arguments: dict[object, Any] = {}
        """Arguments that were spelt since the last change, for the next rule that wants the same."""
        self.spelt_at = 0
        self.spellings: dict[float, str] = {}
        """By id, the words that read otherwise in the slot that is being built."""
        self.choices: dict[object, list[int]] = {}
        self.has_chosen = False
        """Whether the argument that is being spelt depends on a choice, so that it cannot be used again."""
        self.taken: Words = 0
        """In a `first` stage, the nodes for which a rule has fired."""
        self.words += _words(sentence)
        self.nodes = self.words.copy()
        self.by_id: dict[float, Node] = dict(enumerate(self.words, 1))
        """The sentence's words that are still in the graph."""
        self._link_tree()
        for word in sentence.fused:
            self.set_mark(self.words[word - 1], "fused", "yes")
            self.fused |= 1 << word - 1
        if not sentence.has_lemmas:
            for node in self.words:
                self.set_mark(node, "no-lemma", "yes")
        if "NER=" in "".join(sentence.misc):
            for node, misc in zip(self.words, sentence.misc, strict=True):
                if "NER=" in misc:
                    self.set_mark(node, "entity-type", table.entity_types[misc])

    def _link_tree(self) -> None:
        """What `link` would do word by word, but quicker. Even `strict=` on a `zip` would show here."""
        sentence, labels, table = self.sentence, self.sentence.deprels, self.table
        tagged = zip(sentence.upos, sentence.feats, labels)  # noqa: B905
        kinds = map(table.kinds.__getitem__, tagged)
        heads = [None, *self.words]
        labelled: list[tuple[Edge, ...]] = [()] * table.bases
        of_word = table.of_word
        traits = punctuation = 0
        for node, head_id, label, kind in zip(self.words, sentence.heads, labels, kinds):  # noqa: B905
            node.feats = kind.feats
            node.above = kind.base_bit
            head = heads[head_id]
            node.inc = edge = (Edge(head, node, label, kind.base),)
            labelled[kind.base] += edge
            if head is not None:
                head.out += edge
                head.below |= kind.base_bit
            if kind.is_punctuation:
                punctuation |= node.bit
            traits |= kind.traits
            if node.lower_form in of_word:
                traits |= of_word[node.lower_form] & kind.traits_by_word
            if node.lower_lemma != node.lower_form and node.lower_lemma in of_word:
                traits |= of_word[node.lower_lemma] & kind.traits_by_word
        self.labelled = labelled
        """The edges of each base label."""
        self.punctuation: Words = punctuation
        self.traits = traits
        """Every trait that the graph has, and some that it has lost."""

    def release(self) -> None:
        """Break the cycles. Nothing else frees the nodes."""
        for node in self.words + self.added:
            node.out = node.inc = node.scopes = ()

    def nodes_in(self, words: Words) -> list[Node]:
        """In word order."""
        nodes = []
        rest = words & ~self.added_words if self.added else words
        while rest:
            node = self.words[rest.bit_length() - 1]
            nodes.append(node)
            rest ^= node.bit
        nodes.reverse()
        if words & self.added_words:
            return sorted(nodes + [node for node in self.added if node.bit & words])
        return nodes

    def misc(self, node: Node) -> dict[str, str]:
        columns = self.sentence.misc
        return FEATURES[columns[node.id - 1]] if columns and isinstance(node.id, int) else _NOTHING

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
            self.marked[name].append(node)
        elif marks[name] == value:
            return
        elif not value:
            del marks[name]
            self.marked[name].remove(node)
            self.changes += 1
            return
        if marks:
            marks[name] = value
        else:
            node.marks = {name: value}
        self.traits |= self.table.of_mark[name][value]
        self.changes += 1

    def set_feature(self, node: Node, name: str, value: str) -> None:
        if node.feats.get(name, "") != value:
            node.feats_column = _CHANGED_FEATURES[node.feats_column, name, value]
            node.feats = FEATURES[node.feats_column]
            self._changed(node)

    def set_column(self, node: Node, name: str, value: str) -> None:
        if value and getattr(node, name) != value:
            setattr(node, name, value)
            self._changed(node)

    def link(self, head: Node | None, dependent: Node, label: str, shared: bool = True) -> None:
        if head is dependent or not label or not dependent.alive or not (head is None or head.alive):
            return
        for edge in dependent.inc:
            if edge.head is head and edge.label == label:
                if shared or not edge.shared:
                    return
                self._remove(edge)
        kind = self._note_traits(dependent, label)
        new = (Edge(head, dependent, label, kind.base, shared),)
        dependent.inc += new
        dependent.above |= kind.base_bit
        if head is not None:
            head.out += new
            head.below |= kind.base_bit
        self.labelled[kind.base] += new
        self.changes += 1

    def unlink(self, head: Node, dependent: Node, accepts: Accepts) -> None:
        for edge in dependent.inc:
            if edge.head is head and accepts[edge.label]:
                self._remove(edge)

    def relabel(self, head: Node, dependent: Node, accepts: Accepts, label: str) -> None:
        for edge in dependent.inc:
            if edge.head is head and edge.label != label and label and accepts[edge.label]:
                self._remove(edge)
                self.link(head, dependent, label, edge.shared)

    def attach(self, node: Node, head: Node | None, label: str) -> None:
        """Give a node a new place in the tree. Its shared edges stay."""
        if node is not head and label:
            for edge in node.inc:
                if not edge.shared and (edge.head is not head or edge.label != label):
                    self._remove(edge)
            self.link(head, node, label, False)

    def hand_dependents(self, giver: Node, taker: Node, accepts: Accepts, move: bool) -> None:
        if giver is not taker:
            for edge in giver.out:
                if accepts[edge.label] and edge.dependent is not taker:
                    if move:
                        self._remove(edge)
                    self.link(taker, edge.dependent, edge.label, edge.shared or not move)

    def hand_heads(self, giver: Node, taker: Node, accepts: Accepts, move: bool) -> None:
        if giver is not taker:
            for edge in giver.inc:
                if accepts[edge.label] and edge.head is not taker:
                    if move:
                        self._remove(edge)
                    self.link(edge.head, taker, edge.label, edge.shared or not move)

    def add(self, form: str, lemma: str, upos: str, place: float) -> Node:
        """A word that is not in the sentence, at about the given place among the ids."""
        count = len(self.added) + 1
        if count > MAX_ADDED_PER_WORD * (len(self.words) + 10):
            raise LimitError(f"more than {MAX_ADDED_PER_WORD} nodes are added for each word")
        bit = 1 << len(self.words) + count  # one bit stays free, so that it is no neighbour of the last word
        node = Node(place + count * 2**-30, form, lemma, "", "", upos, "_", "_", bit, bit, {}, _NOTHING)
        self.added.append(node)
        self.added_words |= bit
        self.nodes.append(node)
        self._changed(node)
        self.set_mark(node, "added", "yes")
        return node

    def delete(self, node: Node) -> None:
        if node.alive:
            for edge in node.inc + node.out:
                self._remove(edge)
            for name in node.marks:
                self.marked[name].remove(node)
            node.marks = _NOTHING
            node.alive = False
            self.nodes.remove(node)
            self.by_id.pop(node.id, None)
            self.changes += 1

    def absorb(self, node: Node, into: Node) -> None:
        """The node goes; its words and its dependents pass to `into`."""
        if node is not into and node.alive and into.alive:
            into.words |= node.words
            edges = node.out
            if edges and any(edge.dependent is into and not edge.shared for edge in edges):
                for edge in node.inc:
                    self.link(edge.head, into, edge.label, edge.shared)
            self.delete(node)
            for edge in edges:
                self.link(into, edge.dependent, edge.label, edge.shared)

    def merge(self, node: Node, into: Node) -> None:
        """As `absorb`, but the words become part of the form and the lemma of `into`."""
        if node is not into and node.alive and into.alive:
            into.merged |= node.bit | node.merged
            self.absorb(node, into)
            words = map(self._as_parsed, self.nodes_in(into.bit | into.merged))
            into.form, into.lemma = map(self.sentence.word_gap.join, zip(*words, strict=True))
            self._changed(into)

    def scope(self, node: Node, under: Node | None, context: Context | None) -> None:
        if (under, context) not in node.scopes:
            node.scopes += ((under, context),)
            self.changes += 1

    def scope_besides(self, node: Node, under: Node, other: Node) -> None:
        """Take over the present contexts of `under`, but for those that `other` was given too."""
        shared = {context for _, context in other.scopes}
        for above, context in under.scopes:
            self.scope(node, above, None if context in shared else context)

    def _as_parsed(self, node: Node) -> tuple[str, str]:
        if isinstance(node.id, int):
            return self.sentence.forms[node.id - 1], self.sentence.lemmas[node.id - 1]
        return node.form, node.form

    def _changed(self, node: Node) -> None:
        node.lower_form, node.lower_lemma = node.form.lower(), node.lemma.lower()
        for edge in node.inc:
            self._note_traits(node, edge.label)
        if not node.inc:
            self._note_traits(node, "")
        self.changes += 1

    def _note_traits(self, node: Node, label: str) -> Kind:
        kind = self.table.kinds[node.upos, node.feats_column, label]
        self.traits |= kind.traits
        of_word = self.table.of_word
        if node.lower_form in of_word or node.lower_lemma in of_word:
            named = of_word.get(node.lower_form, 0) | of_word.get(node.lower_lemma, 0)
            self.traits |= named & kind.traits_by_word
        return kind

    def _remove(self, edge: Edge) -> None:
        head, dependent = edge.head, edge.dependent
        dependent.inc, dependent.above = _other_edges(dependent.inc, dependent.above, edge)
        if head is not None:
            head.out, head.below = _other_edges(head.out, head.below, edge)
        self.labelled[edge.base] = _without(self.labelled[edge.base], edge)
        self.changes += 1


class SelfReleasingGraph(Graph):
    """For tools, which keep a graph as long as they like. Python ignores a Ctrl-C that meets a `__del__`."""

    __slots__ = ()

    def __del__(self) -> None:
        self.release()


_NOTHING: dict[str, str] = {}
_BITS = [1 << place for place in range(200)]
_CHANGED_FEATURES: Memo[tuple[str, str, str], str] = Memo(
    lambda change: feature_column(FEATURES[change[0]] | {change[1]: change[2]})
)


def _words(sentence: Sentence) -> Iterator[Node]:
    forms, lemmas = sentence.forms, sentence.lemmas
    bits = _BITS if len(forms) <= len(_BITS) else [1 << place for place in range(len(forms))]
    ids, nothing = range(1, len(forms) + 1), repeat(_NOTHING)
    lower = map(str.lower, forms), map(str.lower, lemmas)
    tags = sentence.upos, sentence.xpos, sentence.feats
    return map(Node, ids, forms, lemmas, *lower, *tags, bits, bits, nothing, nothing)


def _without(edges: tuple[Edge, ...], edge: Edge) -> tuple[Edge, ...]:
    others = [*edges]
    others.remove(edge)
    return tuple(others)


def _other_edges(edges: tuple[Edge, ...], bits: int, edge: Edge) -> tuple[tuple[Edge, ...], int]:
    """With the bits of their base labels."""
    if len(edges) == 1:
        return (), 0
    others = _without(edges, edge)
    for other in others:
        if other.base == edge.base:
            return others, bits
    return others, bits ^ 1 << edge.base
