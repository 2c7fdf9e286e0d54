"""The entity types that a typed relation asks for. They can be checked only once pronouns are resolved."""

from collections.abc import Mapping

from msgspec.structs import replace

from oie.data import Argument, Extraction
from oie.data.document import EntityType
from oie.engine.syntax import model
from oie.engine.syntax.validate import listed

_TOLD_BY_THE_RULES = {"date", "amount"}


def well_typed(extraction: Extraction, roles: Mapping[str, model.Role]) -> Extraction | None:
    """Without the optional arguments that are of a wrong type; None if a needed one is."""
    wrong = [
        each for each in extraction.arguments if each.role in roles and not _fits(each, roles[each.role])
    ]
    if not wrong:
        return extraction
    # What is denied with an argument may well be true without it.
    if extraction.negated or not all(roles[each.role].optional for each in wrong):
        return None
    return replace(extraction, arguments=tuple(each for each in extraction.arguments if each not in wrong))


def _fits(argument: Argument, role: model.Role) -> bool:
    types: list[EntityType] = listed(role.type)
    if not types or _TOLD_BY_THE_RULES.issuperset(types):
        return True
    if argument.entity is None:
        return False
    is_untyped_name = argument.kind == "name" and argument.entity.type in (None, "other")
    return is_untyped_name or argument.entity.type in types
