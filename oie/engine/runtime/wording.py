"""The text of a slot, from the words that its spans gathered and the text that its rule adds."""

from math import ceil

from oie.data.sentence import Span
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Node, Words

Wording = tuple[str, tuple[int, ...], tuple[Span, ...]]

_PAIRS = ("( ) -LRB- -RRB- （ ）", "[ ] -LSB- -RSB-", "{ }", "\" “ ” „ « » `` '' 「 」", "' ‘ ’ ‚ ‹ › `")
_PAIR_OF = {mark: pair for pair in _PAIRS for mark in pair.split()}
_APOSTROPHES = "'’"
"""Added text that begins with one leans on the word before it."""

_IDS = tuple(range(1, 65))
_RUNS = {(1 << end) - (1 << start): _IDS[start:end] for end in _IDS for start in range(end)}
"""The ids of each unbroken run of words, in a sentence of usual length."""


def spell(graph: Graph, words: Words) -> Wording:
    if words & graph.added_words:
        return spell_parts(graph, (words,))
    if words & graph.punctuation:
        words = _trimmed(graph, words)
    return _in_order(graph, words)


def respelt(graph: Graph, words: Words, text: str) -> Words | Wording:
    """A part whose words are spelt as `text`, unless that is empty."""
    return (text, *spell(graph, words)[1:]) if text else words


def note_spellings(graph: Graph, before: Words, after: Words, mark: str) -> Words:
    """The words that a span has just gathered will read as this mark, where they have it."""
    for node in graph.marked.get(mark, ()):
        if node.bit & after & ~before & ~graph.added_words:
            graph.spellings[node.id] = node.marks[mark]
    return after


def spell_parts(graph: Graph, parts: tuple[Words | str | Wording, ...]) -> Wording:
    """The parts one after another. A word that two of them hold stands in the first."""
    pieces: list[Words | str | Wording] = []
    said = rising = 0  # parts that follow one another in the sentence too are spelt at once
    for part in parts:
        if not part:
            continue
        if not isinstance(part, int):
            pieces += rising, part
            rising = 0
            continue
        if part & said:
            part &= ~said
        if part & graph.punctuation:
            part = _trimmed(graph, part)
        said |= part
        if graph.fused:
            part &= ~graph.fused
        if part & -part > rising and not part & graph.added_words:
            rising |= part
            continue
        for piece in _around_added(graph, part) if part & graph.added_words else (part,):
            if isinstance(piece, str):
                pieces += rising, piece
                rising = 0
            elif not piece or piece & -piece > rising:
                rising |= piece
            else:
                pieces.append(rising)
                rising = piece
    return _joined(graph, [*pieces, rising]) if pieces else _in_order(graph, rising)


def head_among(graph: Graph, ids: tuple[int, ...]) -> int | None:
    """The first of these words whose parsed head is not among them."""
    heads = graph.sentence.heads
    for id in ids:
        if heads[id - 1] not in ids:
            return id
    return None


def lemmas(graph: Graph, words: Words) -> str:
    """A merged word is in the lemma of the node that took it, so it is left out here."""
    if words.bit_count() == 1 and not words & graph.added_words:  # as a preposition usually is
        node = graph.words[words.bit_length() - 1]
        return node.lemma if node.alive and not words & graph.punctuation else ""
    return " ".join([node.lemma for node in graph.nodes_in(words & ~graph.punctuation) if node.alive])


def beside(graph: Graph, node: Node, is_before: bool) -> Words:
    """All words on one side of a node."""
    before = _parsed_before(graph, node)
    for added in graph.added:
        if added.id < node.id:
            before |= added.bit
    return before if is_before else ~(before | node.bit)


def _parsed_before(graph: Graph, node: Node) -> Words:
    return (1 << min(max(ceil(node.id) - 1, 0), len(graph.words))) - 1


def _around_added(graph: Graph, words: Words) -> list[Words | str]:
    pieces: list[Words | str] = []
    parsed = words & ~graph.added_words
    for node in sorted(graph.added):
        if node.bit & words and node.form:
            before = parsed & _parsed_before(graph, node)
            pieces += before, node.form
            parsed ^= before
    return [*pieces, parsed]


def _joined(graph: Graph, pieces: list[Words | str | Wording]) -> Wording:
    texts: list[str] = []
    ids: tuple[int, ...] = ()
    spans: tuple[Span, ...] = ()
    for piece in filter(None, pieces):
        if texts and isinstance(piece, str) and piece[0] in _APOSTROPHES:
            texts[-1] += piece
        elif isinstance(piece, str):
            texts.append(piece)
        else:
            text, more_ids, more_spans = _in_order(graph, piece) if isinstance(piece, int) else piece
            texts.append(text)
            ids += more_ids
            spans += more_spans
    return graph.sentence.word_gap.join(filter(None, texts)), ids, spans


def _in_order(graph: Graph, words: Words) -> Wording:
    """As `Sentence.spell`, but by runs of words and not word by word."""
    sentence = graph.sentence
    if (fused := graph.fused) and (words << 1 | words) & fused:
        words &= ~fused
        while rest_of_token := words << 1 & fused & ~words:
            words |= rest_of_token
    if (ids := _RUNS.get(words, ())) and not graph.spellings:
        spans: tuple[Span, ...] = ((sentence.starts[ids[0] - 1], sentence.ends[ids[-1] - 1]),)
        return sentence.written(spans), ids, spans
    ids = spans = ()
    while words:
        rest = words & words + (words & -words)  # the carry clears the lowest run
        run = _RUNS.get(words ^ rest) or tuple(int(node.id) for node in graph.nodes_in(words ^ rest))
        ids += run
        spans += ((sentence.starts[run[0] - 1], sentence.ends[run[-1] - 1]),)
        words = rest
    if graph.spellings:
        return _respelt_text(graph, ids), ids, spans
    return sentence.written(spans) if spans else "", ids, spans


def _respelt_text(graph: Graph, ids: tuple[int, ...]) -> str:
    """Token by token, with a gap between those that do not touch in the sentence."""
    sentence, text, end = graph.sentence, "", None
    for id in ids:
        if id not in sentence.fused:
            span = sentence.starts[id - 1], sentence.ends[id - 1]
            text += sentence.word_gap if end not in (None, span[0]) else ""
            text += graph.spellings.get(id) or sentence.written((span,))
            end = span[1]
    return text


def _trimmed(graph: Graph, words: Words) -> Words:
    """Without punctuation at either end or beside a gap, unless its partner is inside."""
    marks = words & graph.punctuation
    loose = marks & ~(words << 1 & words >> 1)
    if loose and loose != marks:
        while neighbours := (loose << 1 | loose >> 1) & marks & ~loose:
            loose |= neighbours
        inside = {_pair_of(graph, mark) for mark in graph.nodes_in(marks ^ loose)} - {None}
        for mark in graph.nodes_in(loose) if inside else ():
            if _pair_of(graph, mark) in inside:
                loose &= ~(mark.bit | _between(mark.bit, marks, words))
    return words ^ loose


def _between(mark: Words, marks: Words, words: Words) -> Words:
    """The marks from this one to the word beside their row: the stop in `"like this."`"""
    left = right = mark
    while left >> 1 & marks & ~left:
        left |= left >> 1
    while right << 1 & marks & ~right:
        right |= right << 1
    return left if left >> 1 & words & ~left else right if right << 1 & words & ~right else 0


def _pair_of(graph: Graph, mark: Node) -> str | None:
    return _PAIR_OF.get(graph.sentence.forms[int(mark.id) - 1])
