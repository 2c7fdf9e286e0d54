"""A mention: words that speak of one thing."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from oie.data import Sentence
from oie.engine.runtime.node import Node, Words
from oie.engine.runtime.wording import Wording
from oie.entities.language import Agreement, Language
from oie.entities.preferences import Holding, Profile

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
    name_ids: Sequence[int] = ()
    """Those of a name or a value, unless it is just its head."""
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
    is_repeated = False
    """It is in the lead-in of a list, which each item's sentence repeats."""
    shares: "dict[Referent, float] | None" = None
    """For a pronoun, how likely each referent is."""
    _as_antecedent: Holding | None = None

    def __init__(self, sentence: Sentence, node: Node, language: Language) -> None:
        self.language = language
        self.sentence = sentence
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
        self.name = marks.get("citation-form", node.form)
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
    def profile(self) -> Profile:
        heads, word, depth = self.sentence.heads, self.head, int(self.sort == "dropped")
        while depth < _DEEPEST and (word := heads[word - 1]):
            depth += 1
        return self.label, depth, *self.marks.items()

    @property
    def as_antecedent(self) -> Holding:
        if self._as_antecedent is None:
            self._as_antecedent = self.language.preferences.of_antecedent[self.profile]
        return self._as_antecedent


class SentenceMentions(NamedTuple):
    sentence: Sentence
    mentions: list[Mention]
    """In word order."""
    quotation_marks: list[int]
    has_given_chains: bool
