"""A sentence's mentions, read off the marks and links that the entity rules leave on its graph."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from oie.data import Sentence
from oie.engine.grammar import SENTENCES_AT_ONCE
from oie.engine.runtime.graph import Graph
from oie.engine.runtime.node import Memo, Node, Words
from oie.engine.runtime.wording import Wording, spell
from oie.entities.annotations import given_chains
from oie.entities.language import Agreement, Language, Traits

if TYPE_CHECKING:
    from oie.entities.referents import Referent

_DEEPEST = 3


class Quotation:
    def __init__(self, speaker: "Mention | None") -> None:
        self.speaker = speaker


class Mention:
    """The defaults hold for most mentions, which are thus quick to make."""

    links: "Sequence[tuple[str, Mention]]" = ()
    """The mentions that rules linked it to, each with the link's label."""
    same: "Mention | None" = None
    """One that is certain to be the same entity."""
    phrase: Wording = ("", (), ())
    beyond: Words = 0
    """An argument with any of these words is more than the mention."""
    preposition: Words = 0
    legal_form = ""
    is_acronym = False
    given: str | None = None
    """The id of its chain in the input."""

    # What the resolver finds
    place = 0
    """The number of its sentence in the document."""
    quotation: Quotation | None = None
    referent: "Referent"
    is_settled = False
    """Whether it has its referent yet."""
    uses_term = False
    shares: "dict[Referent, float] | None" = None
    """For a pronoun, how likely each referent is."""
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
    def narrowed_agreement(self) -> Agreement:
        """By what is known of its referent, unless the grammar of its own noun says otherwise."""
        return self.agreement & self.referent.agreement or self.agreement

    @property
    def number(self) -> Agreement:
        """Its agreement with the genders left open, as two nouns for one thing may differ in gender."""
        return self.language.same_number[self.agreement]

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


class SentenceMentions(NamedTuple):
    sentence: Sentence
    mentions: list[Mention]
    """In word order."""
    quotation_marks: list[int]


def _traits(key: tuple) -> Traits:  # type: ignore[type-arg]
    label, depth, *marks = key
    own = [f"via={label}", f"via={label.partition(':')[0]}", f"depth={depth}"]
    return frozenset([*own, *(name for name, _ in marks), *(f"{name}={value}" for name, value in marks)])


_TRAITS = Memo(_traits)


def read_mentions(
    sentences: Sequence[Sentence], language: Language, *, phrases: bool
) -> Iterator[SentenceMentions]:
    """A sentence that is past a limit of the engine has none."""
    grammar = language.grammar
    for start in range(0, len(sentences), SENTENCES_AT_ONCE):
        graphs = [
            Graph(each, grammar.program.traits) for each in sentences[start : start + SENTENCES_AT_ONCE]
        ]
        try:
            for stage in grammar.program.rewriting:
                stage.run(graphs)
            found = [
                SentenceMentions(
                    graph.sentence,
                    [] if graph.refusal else _mentions(graph, language, phrases),
                    sorted(int(node.id) for node in graph.marked.get("quotation-mark", ())),
                )
                for graph in graphs
            ]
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
                mention.phrase = spell(graph, _closed(graph, span("mention")(graph, node, 0) & real))
            if node.out:
                _read_name(graph, mention, span(f"{mention.sort}-words")(graph, node, 0) & real & ~outside)
                mention.beyond = span("beyond-mention")(graph, node, 0)
                mention.preposition = span("preposition")(graph, node, 0)
                for edge in node.out:
                    if edge.label == "anchor":
                        mention.head = int(edge.dependent.id)
                    elif edge.label == "same-entity":
                        mention.same = found.get(edge.dependent)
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


def _between(words: Words) -> Words:
    """All from the first of these words to the last."""
    return (1 << words.bit_length()) - (words & -words) if words else 0


def _closed(graph: Graph, words: Words) -> Words:
    """With the hyphens and commas that stand between two of them."""
    if between := graph.punctuation & words << 1 & words >> 1 & ~words:
        words |= sum(node.bit for node in graph.nodes_in(between) if "quotation-mark" not in node.marks)
    return words


def _read_name(graph: Graph, mention: Mention, words: Words) -> None:
    if not words or words == 1 << mention.head - 1:
        return
    words = _between(words) if mention.sort == "name" else _closed(graph, words)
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
        short.same, short.is_acronym = long, True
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
