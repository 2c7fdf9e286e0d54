"""Inherited definitions, with what a later file adds to them."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from oie.engine.syntax import model
from oie.engine.syntax.parse import fault
from oie.engine.syntax.validate import listed


def extended_pattern(name: str, pattern: model.Pattern, addition: model.PatternAddition) -> model.Pattern:
    if pattern.match:
        if addition.or_ or addition.not_:
            raise fault(name, f"the pattern `{name}` binds variables, so it takes `unless`")
        return replace(pattern, match=[*listed(pattern.match), model.Block(unless=addition.unless)])
    if addition.unless:
        raise fault(name, f"the pattern `{name}` tests one node, so it takes `or` and `not`")
    if not addition.or_:
        return replace(pattern, not_=[*listed(pattern.not_), *listed(addition.not_)])
    # A replaced struct has no place, so the inherited pattern does not count as a branch to be tested.
    return model.Pattern(any=[replace(pattern), *listed(addition.or_)], not_=addition.not_)


def extended_span(name: str, span: model.Span, addition: model.Span) -> model.Span:
    if addition.then or addition.words != "all":
        raise fault(name, f"`then` and `words` cannot be added; define the span `{name}` again under `spans`")
    choices = _joined(span, addition, "take", "skip", "replace", "optional", "instead")
    return replace(span, **choices, spelt=addition.spelt or span.spelt)


def extended_rule(id: str, rule: model.Rule, addition: model.RuleAddition) -> model.Rule:
    if addition.any and not rule.any:
        raise fault(id, f"the rule `{id}` has no `any` of its own to add to; add to a pattern that it names")
    if addition.emit and len(listed(rule.emit)) != 1:
        raise fault(id, f"`emit` changes a rule that gives one extraction, which `{id}` does not")
    return replace(
        rule,
        **_joined(rule, addition, "match", "unless", "any", "optional", "do"),
        all=rule.all | addition.all,
        emit=[_with_slots(emit, addition.emit) for emit in listed(rule.emit)],
    )


def _with_slots(emit: model.Emit, slots: dict[str, model.Slot]) -> model.Emit:
    for key, slot in slots.items():
        if key in ("more", "implicit", "limit") or (key == "status" and not isinstance(slot, str)):
            raise fault(key, f"`{key}` cannot be changed like this; give a slot, or a variable for `status`")
    roles = dict(slots)
    own = {key: roles.pop(key) for key in ("relation", "lemma", "status") if key in roles}
    return replace(emit, **own, roles=emit.roles | roles)


def _joined(inherited: Struct, addition: Struct, *keys: str) -> dict[str, list[Any]]:
    return {key: [*listed(getattr(inherited, key)), *listed(getattr(addition, key))] for key in keys}
