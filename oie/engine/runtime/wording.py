"""The text of a slot, from the ids that its spans gathered and the words that its rule adds."""

from itertools import groupby
from typing import Any

from oie.data.sentence import Span
from oie.engine.runtime.graph import Graph

Wording = tuple[str, tuple[int, ...], tuple[Span, ...]]
Ids = set[Any]
"""Whole numbers, and fractions for added words."""

_PAIRS = ("( ) -LRB- -RRB- （ ）", "[ ] -LSB- -RSB-", "{ }", "\" “ ” „ « » `` '' 「 」", "' ‘ ’ ‚ ‹ › `")
_PAIR_OF = {mark: pair for pair in _PAIRS for mark in pair.split()}


def spell(graph: Graph, ids: Ids) -> Wording:
    if graph.added and not ids.isdisjoint(graph.added):
        return spell_parts(graph, [ids])
    if ids.isdisjoint(graph.punctuation):
        return graph.sentence.spell(sorted(ids))
    return graph.sentence.spell(_trimmed(graph, ids))


def respelt(graph: Graph, ids: Ids, text: str) -> Ids | Wording:
    """A part whose words are spelt as `text`, unless that is empty."""
    return (text, *spell(graph, ids)[1:]) if text else ids


def spell_parts(graph: Graph, parts: list[Ids | str | Wording]) -> Wording:
    """The parts one after another. A word that two of them hold stands in the first."""
    items: list[Any] = []
    has_text = False
    for part in parts:
        if not isinstance(part, set):
            items.append(part)
            has_text = True
            continue
        part = part.difference(items)
        ordered = sorted(part) if part.isdisjoint(graph.punctuation) else _trimmed(graph, part)
        if graph.added and not part.isdisjoint(graph.added):
            ordered = [graph.added[id].form if id in graph.added else id for id in ordered]
            has_text = True
        items += ordered
    if not has_text:
        return graph.sentence.spell(items)
    texts: list[str] = []
    ids: tuple[int, ...] = ()
    spans: tuple[Span, ...] = ()
    for kind, run in groupby(filter(None, items), type):
        if kind is str:
            texts += run
            continue
        words = list(run)
        for text, run_ids, run_spans in words if kind is tuple else [graph.sentence.spell(words)]:
            texts.append(text)
            ids += run_ids
            spans += run_spans
    return graph.sentence.word_gap.join(filter(None, texts)), ids, spans


def head_among(graph: Graph, ids: tuple[int, ...]) -> int | None:
    """The first of these words whose parsed head is not among them."""
    heads = graph.sentence.heads
    for id in ids:
        if heads[id - 1] not in ids:
            return id
    return None


def lemmas(graph: Graph, ids: Ids) -> str:
    """A merged word is in the lemma of the node that took it, so it is left out here."""
    nodes = [graph.added.get(id) or graph.words[id - 1] for id in sorted(ids - graph.punctuation)]
    return " ".join([node.lemma for node in nodes if node.alive])


def _trimmed(graph: Graph, ids: Ids) -> list[Any]:
    """In order, without punctuation at either end or beside a gap, unless its partner is inside."""
    punctuation = graph.punctuation
    loose = set()
    marks = ids & punctuation
    for mark in marks:
        left, right = mark - 1, mark + 1
        while left in marks:
            left -= 1
        while right in marks:
            right += 1
        if left not in ids or right not in ids:
            loose.add(mark)
    if loose and len(loose) < len(marks):
        forms = graph.sentence.forms
        inside = {_PAIR_OF.get(forms[mark - 1]) for mark in marks - loose} - {None}
        loose = {mark for mark in loose if _PAIR_OF.get(forms[mark - 1]) not in inside}
    return sorted(ids - loose)
