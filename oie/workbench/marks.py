"""The marks that each rule reads and sets, and the rules that run before a mark that they need is set."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from oie.data import GrammarError
from oie.engine import Grammar
from oie.engine import query as q
from oie.engine.compiler.program import CompiledRule
from oie.engine.runtime.graph import ENGINE_MARKS
from oie.engine.syntax.parse import fault
from oie.engine.syntax.validate import listed


class Marks:
    """Of one grammar."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._rules = grammar.program.rules
        self._of_pattern: dict[str, set[str]] = {}

    def read_by(self, rule: CompiledRule) -> set[str]:
        """In its match, and in the patterns that this names."""
        return set().union(*map(self._read_in, rule.match.queries()))

    def set_by(self, rule: CompiledRule) -> set[str]:
        names: set[str] = set()
        for action in listed(rule.rule.do):
            names.update(mark for marks in (action.mark or {}).values() for mark in listed(marks))
            names.update(key for values in (action.set or {}).values() for key in values)
        return names & self._grammar.definitions.marks.keys()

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
                if not q.is_impossible(rule.match.required) and (
                    needed := _needed(rule.match.required, unset)
                ):
                    yield TooEarly(rule, needed, setters[needed])
                unset -= self.set_by(rule)

    def _read_in(self, condition: q.Condition) -> set[str]:
        match condition:
            case q.Query() | q.AnyOf():
                return set().union(*map(self._read_in, condition.conditions))
            case q.Not(inner) | q.Switched(inner):
                return self._read_in(inner)
            case q.Is(_, name, inner):
                if name not in self._of_pattern:
                    self._of_pattern[name] = self._read_in(inner)
                return self._of_pattern[name]
            case q.Edge() | q.Order():
                return set()
        return {condition.attribute.name} if condition.attribute.kind == "mark" else set()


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
