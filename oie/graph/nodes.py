"""Which arguments share a node."""

import re
from collections.abc import Hashable, Mapping
from typing import Literal
from unicodedata import normalize

from msgspec import Struct

from oie.data import Argument, Extraction
from oie.data.document import EntityType

NodeKind = Literal["name", "concept", "description", "pronoun", "dropped"]

VALUE_TYPES = ("date", "amount")

_STOP_OR_COMMA = re.compile(r"[.,](?= |$)")


class Node(Struct, eq=False):
    label: str
    kind: NodeKind
    type: EntityType | None
    is_global: bool
    """Whether it is the same thing in every document."""
    number: int
    aliases: dict[str, None] = {}

    @property
    def names(self) -> list[str]:
        return [self.label, *self.aliases]


class Nodes:
    def __init__(self, aliases: Mapping[str, str] | None = None) -> None:
        """`aliases` maps a name, in any case, to the name of its node."""
        given = aliases or {}
        self._aliases = {folded(name): name for name in given.values()} | {
            folded(alias): name for alias, name in given.items()
        }
        self.by_key: dict[Hashable, Node] = {}

    def of(self, argument: Argument, extraction: Extraction) -> Node:
        entity, text = argument.entity, argument.bare_text
        name = entity.name if entity else text
        key, chosen = self.key(argument, extraction), self._chosen_name(argument)
        if (node := self.by_key.get(key)) is None:
            kind = "name" if chosen else _kind(argument)
            # A description keeps its quantifier and its clause, where the mention has them.
            label = chosen or (text if kind == "description" and name in text else name)
            node = self.by_key[key] = Node(label, kind, None, key[0] == "global", len(self.by_key) + 1)
        node.type = node.type or (entity.type if entity else None)
        aliases = [name] if node.kind in ("name", "concept") else []
        if argument.kind == "name" and _is_only_a_name(text, name):
            aliases.append(text)
        node.aliases |= dict.fromkeys(alias for alias in aliases if alias != node.label)
        return node

    def _chosen_name(self, argument: Argument) -> str | None:
        if not self._aliases:
            return None
        own = self._aliases.get(folded(argument.bare_text))
        return own or (self._aliases.get(folded(argument.entity.name)) if argument.entity else None)

    def key(self, argument: Argument, extraction: Extraction) -> tuple[Hashable, ...]:
        """The same for all arguments of one node."""
        if chosen := self._chosen_name(argument):
            return "global", folded(chosen)
        if (entity := argument.entity) is None:
            sentence = extraction.source, extraction.document, extraction.sent_id, extraction.sentence
            return "sentence", sentence, argument.ids or extraction.relation.head, argument.text
        is_lone_surname = entity.type == "person" and " " not in entity.name
        if entity.type is None or entity.type in VALUE_TYPES or is_lone_surname:
            return "document", extraction.source, entity.id, entity.name
        return "global", folded(entity.name), entity.type


def _kind(argument: Argument) -> NodeKind:
    entity = argument.entity
    if entity is None:
        return argument.kind or ("description" if argument.text else "dropped")
    if entity.type is None or entity.type in VALUE_TYPES:
        return "description"
    return "concept" if entity.type == "other" and argument.kind == "description" else "name"


def folded(name: str) -> str:
    """The same for `Café, Inc.` and `CAFÉ INC`, however their spaces and accents are encoded."""
    return " ".join(_STOP_OR_COMMA.sub("", normalize("NFKC", name)).casefold().split())


def _is_only_a_name(text: str, name: str) -> bool:
    """`Ms Roth` and `the Supplier` are aliases, but `Acme or any of its staff` is none."""
    return bool(text) and all(word in name.split() or not word.islower() for word in text.split()[1:])
