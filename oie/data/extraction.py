"""An extraction, field for field as it is written in JSON Lines."""

from typing import Literal

from msgspec import Struct

from oie.data.document import Entity
from oie.data.sentence import Span

ContextKind = Literal[
    "attribution", "belief", "denial", "condition", "intention", "command", "question", "embedded"
]
MentionKind = Literal["name", "description", "pronoun", "dropped"]


class Relation(Struct, frozen=True, gc=False):
    text: str
    ids: tuple[int, ...]
    spans: tuple[Span, ...]
    head: int | None
    lemma: str


class Argument(Struct, frozen=True, gc=False):
    role: str
    text: str
    ids: tuple[int, ...]
    spans: tuple[Span, ...]
    head: int | None
    entity: Entity | None = None
    preposition: str | None = None
    """The word that joins it to the relation, unless the relation holds it."""
    kind: MentionKind | None = None
    """How it refers, where entities were looked for and it is a mention."""

    @property
    def marked_text(self) -> str:
        """With its preposition."""
        if not self.preposition or self.text.startswith(f"{self.preposition} "):
            return self.text
        return f"{self.preposition} {self.text}"

    @property
    def bare_text(self) -> str:
        """Without its preposition."""
        return self.text.removeprefix(f"{self.preposition} ") if self.preposition else self.text


class Context(Struct, frozen=True, gc=False):
    """One reason why the sentence does not itself state a clause."""

    kind: ContextKind
    text: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.text}" if self.text else self.kind


class Status(Struct, frozen=True, gc=False):
    """How the sentence stands to a clause. It is asserted if it has no context."""

    negated: bool = False
    modality: str | None = None
    context: tuple[Context, ...] = ()
    markers: tuple[int, ...] = ()
    """The ids of the words that make it negated or modal."""


class Extraction(Struct, gc=False):
    source: str | None
    sent_id: str
    offset: int | None
    sentence: str
    relation: Relation
    arguments: tuple[Argument, ...]
    negated: bool
    modality: str | None
    asserted: bool | None
    context: tuple[Context, ...]
    implicit: bool
    confidence: float
    rule: str
    document: str | None = None

    def __str__(self) -> str:
        """`subject; relation; object`, then the kinds of context in brackets if there are any."""
        texts = [argument.marked_text for argument in self.arguments]
        slots = "; ".join([*texts[:1], self.relation.text, *texts[1:]])
        return f"{slots} [{', '.join(c.kind for c in self.context)}]" if self.context else slots
