"""A sentence's mentions, read off the marks and links that the entity rules leave on its graph."""

from collections.abc import Sequence
from operator import attrgetter

from oie.data import Sentence
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Node, Words
from oie.engine.runtime.wording import Wording, spell
from oie.entities.corefud import note_given_chains
from oie.entities.language import Language
from oie.entities.mentions import Mention, SentenceMentions

_POSITION = attrgetter("id")


def read_mentions(
    sentences: Sequence[Sentence], language: Language, *, phrases: bool
) -> list[SentenceMentions]:
    """A sentence that is past a limit of the engine has none. Only chains and explanations need `phrases`."""
    return language.grammar.read_rewritten(sentences, lambda graph: _read(graph, language, phrases))


def _read(graph: Graph, language: Language, phrases: bool) -> SentenceMentions:
    sentence, marked = graph.sentence, graph.marked
    nodes = [] if graph.refusal else sorted(marked.get("mention", ()), key=_POSITION)
    found = {node: Mention(sentence, node, language) for node in nodes}
    spans, parsed = language.spans, (1 << len(graph.words)) - 1
    nameable = parsed
    for node in marked.get("outside-name", ()):
        nameable &= ~node.bit
    try:
        for node, mention in found.items():
            if phrases:
                mention.phrase = spell(graph, _with_hyphens(graph, spans["mention"](graph, node, 0) & parsed))
            if node.out:
                words = spans[mention.sort + "-words"](graph, node, 0) & nameable
                if words and words != node.bit:
                    _read_name(graph, node, mention, words)
                mention.beyond = spans["beyond-mention"](graph, node, 0)
                _read_links(node, found)
    except RecursionError:
        found.clear()
    mentions = list(found.values())
    if "bracketed-mention" in marked:
        for mention in mentions:
            for label, before in mention.links:
                if label == "abbreviation-of":
                    _read_abbreviation(mention, before)
    quotation_marks = (
        [int(node.id) for node in marked["quotation-mark"]] if "quotation-mark" in marked else []
    )
    return SentenceMentions(sentence, mentions, quotation_marks, note_given_chains(sentence, mentions))


def _read_links(node: Node, found: dict[Node, Mention]) -> None:
    mention = found[node]
    for edge in node.out:
        if edge.shared:
            if edge.label == "anchor":
                mention.head = int(edge.dependent.id)
            elif edge.label == "same-entity":
                mention.same = found.get(edge.dependent)
            elif edge.dependent in found:
                mention.links = (*mention.links, (edge.label, found[edge.dependent]))


def _read_name(graph: Graph, head: Node, mention: Mention, words: Words) -> None:
    if mention.sort == "name":  # it has all the words from its first to its last
        words = (1 << words.bit_length()) - (words & -words)
        name, mention.name_ids, _ = spell(graph, words)
    else:
        name, ids, _ = _cited(graph, head, _with_hyphens(graph, words))
        mention.name_ids = ids if mention.sort == "value" else ()
    mention.name = " ".join(name.split()) or mention.name
    telling = []
    for node in graph.nodes_in(words & ~graph.punctuation):
        if "legal-form" in node.marks:
            mention.legal_form = node.marks["legal-form"]
        else:
            telling.append(node.lower_form)
    mention.words = tuple(telling) or mention.words


def _cited(graph: Graph, head: Node, words: Words) -> Wording:
    """A mention inside it keeps the form that it has there."""
    if "citation-form" in graph.marked:
        own = [head, *(edge.dependent for edge in head.out if "mention" not in edge.dependent.marks)]
        graph.spellings = {
            node.id: node.marks["citation-form"] for node in own if "citation-form" in node.marks
        }
    wording = spell(graph, words)
    graph.spellings = {}
    return wording


def _with_hyphens(graph: Graph, words: Words) -> Words:
    """And with the commas that stand between two of them."""
    if between := graph.punctuation & words << 1 & words >> 1 & ~words:
        words |= sum(node.bit for node in graph.nodes_in(between) if "quotation-mark" not in node.marks)
    return words


def _read_abbreviation(bracketed: Mention, before: Mention) -> None:
    """`British Airways (BA)` and `BA (British Airways)` are one entity, but `Ada Roth (SPD)` is two."""
    short, long = sorted((bracketed, before), key=lambda each: len(each.name))
    letters, rest = [each for each in short.name.lower() if each.isalpha()], iter(long.name.lower())
    is_acronym = len(short.words) == 1 and sum(map(str.isupper, short.name)) > 1
    if is_acronym and letters[0] == long.name[0].lower() and all(letter in rest for letter in letters):
        short.same, short.is_acronym = long, True
        short.marks["defined"] = "yes"
