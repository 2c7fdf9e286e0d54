"""The marks that each rule reads and sets, and the rules that run before a mark that they need is set."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from oie.data import GrammarError
from oie.engine import Grammar
from oie.engine import query as q
from oie.engine.compiler.actions import attributes_set
from oie.engine.compiler.program import CompiledRule
from oie.engine.runtime.graph import ENGINE_MARKS
from oie.engine.syntax.parse import fault


class Marks:
    """Of one grammar."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._rules = grammar.program.rules

    def read_by(self, rule: CompiledRule) -> set[str]:
        """In its match, and in the patterns that this names."""
        return q.marks_read(*rule.match.queries())

    def set_by(self, rule: CompiledRule) -> set[str]:
        return attributes_set(rule.rule) & self._grammar.definitions.marks.keys()

    def too_early(self) -> Iterator["TooEarly"]:
        setters: dict[str, CompiledRule] = {}
        for rule in self._rules.values():
            for mark in self.set_by(rule).difference(ENGINE_MARKS):
                setters.setdefault(mark, rule)
        unset = set(setters)
        for stage, group in groupby(self._rules.values(), attrgetter("stage")):
            rules = list(group)
            if self._grammar.program.stages[stage].run == "repeat":
                unset.difference_update(*map(self.set_by, rules))
            for rule in rules:
                required = rule.match.required
                if unset and (needed := _needed(required, unset)) and not q.is_impossible(required):
                    yield TooEarly(rule, needed, setters[needed])
                unset -= self.set_by(rule)


class TooEarly(NamedTuple):
    rule: CompiledRule
    mark: str
    setter: CompiledRule
    """The first rule that sets the mark."""

    @property
    def cause(self) -> str:
        rule, setter = self.rule, self.setter
        return (
            f"`{rule.rule.id}` can never fire: it runs in the stage `{rule.stage}` and needs the mark "
            f"`{self.mark}`, which is first set later, by `{setter.rule.id}` in `{setter.stage}`; "
            "give it a later `stage`"
        )

    @property
    def error(self) -> GrammarError:
        return fault(self.rule.rule.id, self.cause)


def _needed(condition: q.Condition, unset: set[str]) -> str | None:
    """One of these marks, if the condition cannot hold without any of them."""
    match condition:
        case q.Query(_, conditions):
            return next(filter(None, (_needed(inner, unset) for inner in conditions)), None)
        case q.AnyOf(conditions):
            each = [_needed(inner, unset) for inner in conditions]
            return each[0] if each and all(each) else None
        case q.Is(condition=inner) | q.Switched(inner):
            return _needed(inner, unset)
        case q.Present(_, attribute) | q.OneOf(_, attribute) | q.Agrees(_, attribute):
            return attribute.name if attribute.kind == "mark" and attribute.name in unset else None
    return None
