"""Typed relations, written out as ordinary rules. `rules/relations` defines the names that they use."""

from collections.abc import Iterator
from difflib import get_close_matches

from msgspec.structs import replace

from oie.data.document import EntityType
from oie.engine.syntax import model
from oie.engine.syntax.parse import beside, fault, unknown
from oie.engine.syntax.validate import listed

STAGE = "relations"

_PARTICIPANTS = ("subject", "object", "time", "place", "amount")
_EVENT, _STATUS, _REST = "event", "status", "rest"


def rules_of(name: str, relation: model.TypedRelation) -> Iterator[tuple[model.Rule, dict[str, model.Role]]]:
    """A rule for each wording, and the roles that it fills."""
    if not relation.roles:
        raise fault(name, f"the relation `{name}` needs at least one role")
    first, about = next(iter(relation.roles.items()))
    if about.optional:
        raise fault(first, f"`{first}` is the first role, which cannot be optional")
    yield _rule(name, name, relation.doc, relation.words, relation.roles), relation.roles
    for number, wording in enumerate(relation.also, 2):
        roles = dict(relation.roles)
        for role, source in wording.from_.items():
            if role not in roles:
                raise unknown("role", role, roles)
            roles[role] = replace(roles[role], from_=source)
        yield _rule(beside(name, f"{name}-{number}"), name, relation.doc, wording.words, roles), roles


def _rule(id: str, name: str, doc: str, words: model.Names, roles: dict[str, model.Role]) -> model.Rule:
    variables = {role: beside(role, f"{role}'s phrase") for role in roles}
    needed = {variables[role]: _test(about) for role, about in roles.items() if not about.optional}
    optional = {variables[role]: _test(about) for role, about in roles.items() if about.optional}
    taken: list[str | model.Test] = [replace(test, from_=None) for test in optional.values()]
    rest = model.Test(from_=_EVENT, via="role", is_="indispensable", not_=taken)
    return model.Rule(
        id,
        doc or name,
        stage=STAGE,
        use="related-event",
        match=model.Block({_EVENT: model.Test(marks={"action": words}), **needed}),
        optional=[model.Block({variable: test}) for variable, test in optional.items()],
        all={_REST: rest},
        emit=model.Emit(
            model.Part({"event-signs": [_EVENT, _STATUS]}, spelt=f"{{{_EVENT}.stance}} {name}"),
            {role: _argument(variable) for role, variable in variables.items()},
            more=[{f"{{{_REST}.role}}": replace(_argument(_REST), marked_by=f"{{{_REST}.preposition}}")}],
            lemma=name,
            status=_STATUS,
        ),
    )


def _test(role: model.Role) -> model.Test:
    types: list[EntityType] = listed(role.type)
    for source in listed(role.from_):  # any word may be a preposition, so only a near miss is a mistake
        if source not in _PARTICIPANTS and get_close_matches(source, _PARTICIPANTS, cutoff=0.85):
            raise unknown("participant", source, _PARTICIPANTS)
    of_no_wanted_type = model.Test(not_=[f"may-be-{each}" for each in types])
    return model.Test(
        from_=_EVENT,
        via=[beside(source, f"role:{source.replace(' ', '_')}") for source in listed(role.from_)],
        is_=["filler", *listed(role.is_)],
        not_=[*listed(role.not_), *([of_no_wanted_type] if types else [])],
    )


def _argument(variable: str) -> model.Part:
    return model.Part({"argument": variable})
