"""An extraction's slots as a reader needs them: with their roles, and with what a pronoun stands for."""

from oie.data import Argument, Extraction

_PLAIN_ROLES = ("subject", "object")


def labelled_slots(extraction: Extraction) -> list[str]:
    """Subject, relation and further arguments."""
    slots = list(map(_labelled, extraction.arguments)) or [""]
    slots.insert(1, extraction.relation.text)
    return slots


def _labelled(argument: Argument) -> str:
    name = referent(argument)
    text = f"{argument.marked_text} [{name}]".lstrip() if name else argument.marked_text
    return text if (role := shown_role(argument)) is None else f"{role}: {text}"


def shown_role(argument: Argument) -> str | None:
    """None where its place or its preposition shows it."""
    is_clear = argument.role in _PLAIN_ROLES or argument.role == (argument.preposition or "").lower()
    return None if is_clear else argument.role


def referent(argument: Argument) -> str | None:
    """The name of its entity, where its own words do not give that."""
    entity = argument.entity
    if entity is None or (entity.type is None and argument.kind == "description"):
        return None
    if argument.kind == "name" and entity.type != "person" and entity.name.startswith(argument.bare_text):
        return None  # only a legal form or the like is missing
    words = argument.text.casefold()
    return None if all(word in words for word in entity.name.casefold().split()) else entity.name


def context_note(extraction: Extraction) -> str:
    return "; ".join(map(str, extraction.context)) or ("not asserted" if extraction.asserted is False else "")
