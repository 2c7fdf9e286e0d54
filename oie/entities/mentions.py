"""A sentence's mentions, read off the marks and links that the entity rules leave on its graph."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from oie.data import Sentence
from oie.engine.grammar import SENTENCES_AT_ONCE
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Memo, Node, Words
from oie.engine.runtime.wording import Wording, spell
from oie.entities.annotations import given_chains
from oie.entities.language import Language, Traits

if TYPE_CHECKING:
    from oie.entities.referents import Referent

_DEEPEST = 3


class Mention:
    """The defaults hold for most mentions, which are thus quick to make."""

    referent: "Referent"
    place = 0
    """The number of its sentence in the document."""
    links: "Sequence[tuple[str, Mention]]" = ()
    """The mentions that rules linked it to, each with the link's label."""
    phrase: Wording = ("", (), ())
    beyond: Words = 0
    """An argument with any of these words is more than the mention."""
    preposition: Words = 0
    given: str | None = None
    """The id of its chain in the input."""
    legal_form = ""
    shares: "dict[Referent, float] | None" = None
    """For a pronoun that is left unresolved, how likely each referent is."""
    _traits: Traits | None = None

    def __init__(self, graph: Graph, node: Node, language: Language) -> None:
        self.language = language
        self.sentence = graph.sentence
        self.position = node.id
        self.head = int(node.id)
        """The word by which an argument finds it."""
        self.noun = node.lower_lemma
        self.marks = marks = node.marks
        self.sort = marks["mention"]
        self.label = node.inc[0].label if node.inc else ""
        self.agreement = (
            language.agreement_of_mark[marks["agrees"]]
            if "agrees" in marks
            else language.agreement_of_features[node.feats_column]
        )
        self.name = node.form
        self.words: tuple[str, ...] = (node.lower_form,)
        """Those of the name that tell it from others, in lower case."""

    def linked(self, label: str) -> "Mention | None":
        for own, other in self.links:
            if own == label:
                return other
        return None

    @property
    def governor(self) -> str:
        head = self.sentence.heads[self.head - 1]
        return self.sentence.lemmas[head - 1] if head else ""

    @property
    def traits(self) -> Traits:
        if self._traits is None:
            heads, word, depth = self.sentence.heads, self.head, int(self.sort == "dropped")
            while depth < _DEEPEST and (word := heads[word - 1]):
                depth += 1
            self._traits = _TRAITS[self.label, depth, *self.marks.items()]
        return self._traits


def _traits(key: tuple) -> Traits:  # type: ignore[type-arg]
    label, depth, *marks = key
    own = [f"via={label}", f"via={label.partition(':')[0]}", f"depth={depth}"]
    return frozenset([*own, *(name for name, _ in marks), *(f"{name}={value}" for name, value in marks)])


_TRAITS = Memo(_traits)


def read_mentions(
    sentences: Sequence[Sentence], language: Language, *, phrases: bool
) -> Iterator[list[Mention]]:
    """Those of each sentence, in word order. A sentence that is past a limit of the engine has none."""
    grammar = language.grammar
    for start in range(0, len(sentences), SENTENCES_AT_ONCE):
        graphs = [
            Graph(each, grammar.program.traits) for each in sentences[start : start + SENTENCES_AT_ONCE]
        ]
        try:
            for stage in grammar.program.rewriting:
                stage.run(graphs)
            found = [[] if graph.refusal else _mentions(graph, language, phrases) for graph in graphs]
        finally:
            for graph in graphs:
                graph.release()
        yield from found


def _mentions(graph: Graph, language: Language, phrases: bool) -> list[Mention]:
    nodes = sorted(graph.marked.get("mention", ()))
    found = {node: Mention(graph, node, language) for node in nodes}
    span = language.span
    real = (1 << len(graph.words)) - 1
    outside = sum(node.bit for node in graph.marked.get("outside-name", ()))
    try:
        for node, mention in found.items():
            if phrases:
                mention.phrase = spell(graph, span("mention")(graph, node, 0) & real)
            if node.out:
                _read_name(graph, mention, span(f"{mention.sort}-words")(graph, node, 0) & real & ~outside)
                mention.beyond = span("beyond-mention")(graph, node, 0)
                mention.preposition = span("preposition")(graph, node, 0)
                for edge in node.out:
                    if edge.label == "anchor":
                        mention.head = int(edge.dependent.id)
                    elif edge.shared and edge.dependent in found:
                        mention.links = (*mention.links, (edge.label, found[edge.dependent]))
    except RecursionError:
        return []
    mentions = list(found.values())
    for mention in mentions:
        if mention.links and (full := mention.linked("abbreviation-of")):
            _read_abbreviation(mention, full)
    _read_given_chains(graph.sentence, mentions)
    return mentions


def _read_name(graph: Graph, mention: Mention, words: Words) -> None:
    if not words or words == 1 << mention.head - 1:
        return
    if mention.sort == "name":  # with the small words inside it
        words = (1 << words.bit_length()) - (words & -words)
    mention.name = " ".join(spell(graph, words)[0].split()) or mention.name
    telling = []
    for node in graph.nodes_in(words & ~graph.punctuation):
        if "legal-form" in node.marks:
            mention.legal_form = node.marks["legal-form"]
        else:
            telling.append(node.lower_form)
    mention.words = tuple(telling) or mention.words


def _read_abbreviation(bracketed: Mention, before: Mention) -> None:
    """`British Airways (BA)` and `BA (British Airways)` are one entity, but `Ada Roth (SPD)` is two."""
    short, long = sorted((bracketed, before), key=lambda each: len(each.name))
    letters, rest = [each for each in short.name.lower() if each.isalpha()], iter(long.name.lower())
    is_acronym = len(short.words) == 1 and sum(map(str.isupper, short.name)) > 1
    if is_acronym and letters[0] == long.name[0].lower() and all(letter in rest for letter in letters):
        short.links = (("same-entity", long),)
        short.marks["defined"] = "yes"


def _read_given_chains(sentence: Sentence, mentions: list[Mention]) -> None:
    """A given span is the mention at its top: a coordination if that is the longer of two."""
    heads = sentence.heads
    for chain, ids in given_chains(sentence):
        words = (1 << ids.stop - 1) - (1 << ids.start - 1)
        tops = [each for each in mentions if each.head in ids and heads[each.head - 1] not in ids]
        for mention in sorted(tops, key=lambda each: (bool(each.beyond & words), each.sort == "group"))[:1]:
            if mention.sort != "dropped":
                mention.given = chain
