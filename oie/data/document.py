"""A document, and the things that it speaks of."""

from typing import Literal

from msgspec import Struct

from oie.data.sentence import Span

EntityType = Literal["person", "organisation", "place", "date", "amount", "other"]


class Document(Struct, frozen=True):
    """Raw text with its id. Offsets count the characters of `text`."""

    id: str | None
    text: str
    source: str | None = None
    line: int | None = None
    """Where a record begins in its file."""


class Entity(Struct, frozen=True, gc=False):
    """What an argument stands for. All of its mentions in one document share the id."""

    id: str
    name: str
    type: EntityType | None


class Mention(Struct, frozen=True, gc=False):
    document: str | None
    sent_id: str
    offset: int | None
    spans: tuple[Span, ...]
    text: str
    ids: tuple[int, ...]
    """Its words. A subject that is left unsaid has none."""


class Chain(Struct, frozen=True, gc=False):
    """A coreference chain: first the mention that gives the entity its name, then the rest in text order."""

    entity: Entity
    mentions: tuple[Mention, ...]
